import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    // The corners of a 2 x 2 square, clockwise from the top left.
    // 2 x 2 정사각형의 네 칸입니다. 왼쪽 위부터 시계 방향입니다.
    static final int[] ROW = {0, 0, 1, 1}, COLUMN = {0, 1, 1, 0};
    static final int[][] CORNER = {{0, 1}, {3, 2}};
    // Where each corner comes from: flip up-down, flip left-right, turn right, turn left.
    // 각 칸에 오는 칸입니다. 차례로 상하 반전, 좌우 반전, 오른쪽 회전, 왼쪽 회전입니다.
    static final int[][] MOVES = {{3, 2, 1, 0}, {1, 0, 3, 2}, {3, 0, 1, 2}, {1, 2, 3, 0}};

    static int[] moved(int[] corners, int move) {
        int[] from = MOVES[move];
        return new int[] {corners[from[0]], corners[from[1]], corners[from[2]], corners[from[3]]};
    }

    public static void main(String[] args) throws IOException {
        int n = next(), r = next(), side = 1 << n;
        int[][] grid = new int[side][side];
        for (int[] row : grid)
            for (int j = 0; j < side; j++) row[j] = next();

        // One bit of the row and of the column pick a corner. Codes 1 to 4 move the low l bits only.
        // 행과 열의 비트 하나씩이 네 칸 중 하나를 정합니다. 1~4번 연산은 아래 l개 비트만 바꿉니다.
        int[][] corners = new int[n][];
        for (int bit = 0; bit < n; bit++) corners[bit] = new int[] {0, 1, 2, 3};
        while (r-- > 0) {
            int code = next(), level = next();
            for (int bit = 0; bit < n; bit++)
                if ((bit < level) == (code <= 4)) corners[bit] = moved(corners[bit], (code - 1) % 4);
        }

        // Now move each value once.
        // 이제 값을 한 번씩만 옮깁니다.
        StringBuilder output = new StringBuilder();
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                int row = 0, column = 0;
                for (int bit = 0; bit < n; bit++) {
                    int corner = corners[bit][CORNER[i >> bit & 1][j >> bit & 1]];
                    row += ROW[corner] << bit;
                    column += COLUMN[corner] << bit;
                }
                output.append(grid[row][column]).append(' ');
            }
            output.append('\n');
        }
        System.out.print(output);
    }
}
