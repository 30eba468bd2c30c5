import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static int[][] turned(int[][] grid, int r, int c, int s) {
        int[][] after = new int[grid.length][];
        for (int i = 0; i < grid.length; i++) after[i] = grid[i].clone();
        // Each side of each ring moves one cell clockwise.
        // 모든 테두리의 네 변이 시계 방향으로 한 칸 움직입니다.
        for (int ring = 1; ring <= s; ring++)
            for (int step = -ring; step < ring; step++) {
                after[r - ring][c + step + 1] = grid[r - ring][c + step];
                after[r + step + 1][c + ring] = grid[r + step][c + ring];
                after[r + ring][c + step] = grid[r + ring][c + step + 1];
                after[r + step][c - ring] = grid[r + step + 1][c - ring];
            }
        return after;
    }

    static int best(int[][] grid, int[][] operations, int used) {
        int count = operations.length, least = 1000000000;
        if (used == (1 << count) - 1)
            for (int[] row : grid) {
                int sum = 0;
                for (int value : row) sum += value;
                least = Math.min(least, sum);
            }
        // Try each unused operation next, on a copy, so that no order changes another's grid.
        // 아직 쓰지 않은 연산을 하나씩 해 봅니다. 복사본을 돌려야 다른 순서의 배열이 바뀌지 않습니다.
        for (int index = 0; index < count; index++) {
            if ((used >> index & 1) == 1) continue;
            int r = operations[index][0] - 1, c = operations[index][1] - 1, s = operations[index][2];
            least = Math.min(least, best(turned(grid, r, c, s), operations, used | 1 << index));
        }
        return least;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), k = next();
        int[][] grid = new int[n][m];
        for (int[] row : grid)
            for (int j = 0; j < m; j++) row[j] = next();
        int[][] operations = new int[k][3];
        for (int[] row : operations)
            for (int j = 0; j < 3; j++) row[j] = next();
        System.out.println(best(grid, operations, 0));
    }
}
