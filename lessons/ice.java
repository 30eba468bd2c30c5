import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static final int[] DOWN = {0, 0, -1, 1}, ACROSS = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        int side = 1 << next(), q = next();
        // A border of empty cells spares every test of bounds.
        // 바깥을 빈 칸으로 둘러 두면 범위를 검사할 필요가 없습니다.
        int[][] ice = new int[side + 2][side + 2], turned = new int[side + 2][side + 2];
        for (int i = 1; i <= side; i++)
            for (int j = 1; j <= side; j++) ice[i][j] = next();

        while (q-- > 0) {
            int size = 1 << next();
            // Turn each tile clockwise into a second grid.
            // 부분 격자를 시계 방향으로 돌려 다른 배열에 적습니다.
            for (int top = 1; top <= side; top += size)
                for (int left = 1; left <= side; left += size)
                    for (int i = 0; i < size; i++)
                        for (int j = 0; j < size; j++) turned[top + j][left + size - 1 - i] = ice[top + i][left + j];
            // Melt by looking at the turned grid, so that no cell sees another's new value.
            // 녹일지는 돌린 배열만 보고 정합니다. 그래야 이웃의 바뀐 값을 보지 않습니다.
            for (int i = 1; i <= side; i++)
                for (int j = 1; j <= side; j++) {
                    int icy = 0;
                    for (int way = 0; way < 4; way++)
                        if (turned[i + DOWN[way]][j + ACROSS[way]] > 0) icy++;
                    ice[i][j] = turned[i][j] > 0 && icy < 3 ? turned[i][j] - 1 : turned[i][j];
                }
        }

        // Measure each group with a stack, since recursion may go too deep.
        // 재귀는 너무 깊어질 수 있으므로 덩어리는 스택으로 탐색합니다.
        int total = 0, largest = 0;
        int[] waiting = new int[4 * side * side];
        for (int start = 0; start < side * side; start++) {
            int height = 0, cells = 0;
            waiting[height++] = (start / side + 1) * 100 + start % side + 1;
            while (height > 0) {
                int cell = waiting[--height], i = cell / 100, j = cell % 100;
                if (ice[i][j] == 0) continue;
                total += ice[i][j];
                ice[i][j] = 0;
                cells++;
                for (int way = 0; way < 4; way++) waiting[height++] = (i + DOWN[way]) * 100 + j + ACROSS[way];
            }
            largest = Math.max(largest, cells);
        }
        System.out.println(total);
        System.out.println(largest);
    }
}
