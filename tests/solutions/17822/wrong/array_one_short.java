// expect: RE
// Numbers the discs from 1 in an array of 50, so disc 50 does not fit.
import java.util.*;

class Main {
    static int n, m;
    static int[][] board;
    static int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static boolean spread(int row, int column) {
        int value = board[row][column];
        boolean matched = false;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int[] move : moves) {
                int r = now[0] + move[0], c = (now[1] + move[1] + m) % m;
                if (r < 1 || r > n || board[r][c] != value) continue;
                board[r][c] = board[row][column] = 0;
                matched = true;
                queue.add(new int[] {r, c});
            }
        }
        return matched;
    }

    static void level() {
        int sum = 0, count = 0;
        for (int[] disc : board)
            for (int value : disc) {
                sum += value;
                if (value != 0) count++;
            }
        if (count == 0) return;
        double mean = (double) sum / count;
        for (int i = 1; i <= n; i++)
            for (int j = 0; j < m; j++) {
                if (board[i][j] == 0) continue;
                if (board[i][j] > mean) board[i][j]--;
                else if (board[i][j] < mean) board[i][j]++;
            }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int turns = in.nextInt();
        board = new int[50][50];
        for (int i = 1; i <= n; i++) for (int j = 0; j < m; j++) board[i][j] = in.nextInt();
        while (turns-- > 0) {
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            int shift = d == 0 ? k : m - k;
            for (int i = x; i <= n; i += x) {
                int[] old = board[i].clone();
                for (int j = 0; j < m; j++) board[i][(j + shift) % m] = old[j];
            }
            boolean erased = false;
            for (int i = 1; i <= n; i++)
                for (int j = 0; j < m; j++) if (board[i][j] != 0) erased |= spread(i, j);
            if (!erased) level();
        }
        int answer = 0;
        for (int i = 1; i <= n; i++) answer += Arrays.stream(board[i]).sum();
        System.out.println(answer);
    }
}
