// expect: WA quadrants-reversed
// Moves the quadrants the wrong way round.
import java.util.*;

class Main {
    static int[][] apply(int[][] old, int code) {
        int n = old.length, m = old[0].length, h = n / 2, w = m / 2;
        int[][] next = code == 3 || code == 4 ? new int[m][n] : new int[n][m];
        for (int i = 0; i < next.length; i++)
            for (int j = 0; j < next[0].length; j++) {
                boolean diagonal = (i < h) == (j < w);
                switch (code) {
                    case 1: next[i][j] = old[n - 1 - i][j]; break;
                    case 2: next[i][j] = old[i][m - 1 - j]; break;
                    case 3: next[i][j] = old[n - 1 - j][i]; break;
                    case 4: next[i][j] = old[j][m - 1 - i]; break;
                    case 6: next[i][j] = diagonal ? old[(i + h) % n][j] : old[i][(j + w) % m]; break;
                    default: next[i][j] = diagonal ? old[i][(j + w) % m] : old[(i + h) % n][j];
                }
            }
        return next;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt();
        int[][] grid = new int[n][m];
        for (int[] row : grid) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        while (r-- > 0) grid = apply(grid, in.nextInt());
        StringBuilder out = new StringBuilder();
        for (int[] row : grid) {
            for (int value : row) out.append(value).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
