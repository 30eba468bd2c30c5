// expect: WA grid-not-restored
// Tries every order, each on the grid that the last one left.
import java.util.*;

class Main {
    static int[][] grid, operations;
    static int[] order;
    static int best = Integer.MAX_VALUE;

    static void turn(int r, int c, int s) {
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        for (int ring = 1; ring <= s; ring++) {
            int y = r - ring, x = c - ring, carried = grid[y][x];
            for (int step = 0; step < 8 * ring; step++) {
                y += dy[step / (2 * ring)];
                x += dx[step / (2 * ring)];
                int next = grid[y][x];
                grid[y][x] = carried;
                carried = next;
            }
        }
    }

    static void choose(int depth, int used) {
        if (depth == order.length) {
            for (int i : order) turn(operations[i][0] - 1, operations[i][1] - 1, operations[i][2]);
            for (int[] row : grid) best = Math.min(best, Arrays.stream(row).sum());
            return;
        }
        for (int i = 0; i < order.length; i++) {
            if ((used >> i & 1) == 1) continue;
            order[depth] = i;
            choose(depth + 1, used | 1 << i);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        grid = new int[n][m];
        operations = new int[k][3];
        order = new int[k];
        for (int[] row : grid) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        for (int[] operation : operations) for (int j = 0; j < 3; j++) operation[j] = in.nextInt();
        choose(0, 0);
        System.out.println(best);
    }
}
