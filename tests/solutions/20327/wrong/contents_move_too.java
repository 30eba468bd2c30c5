// expect: WA contents-move-too
// Mirrors or turns the whole grid for codes 5 to 8.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = 1 << in.nextInt(), r = in.nextInt();
        int[][] grid = new int[size][size];
        for (int[] row : grid) for (int j = 0; j < size; j++) row[j] = in.nextInt();
        while (r-- > 0) {
            int k = in.nextInt(), level = in.nextInt();
            int side = k <= 4 ? 1 << level : size;
            int[][] next = new int[size][size];
            for (int top = 0; top < size; top += side)
                for (int left = 0; left < size; left += side)
                    for (int i = 0; i < side; i++)
                        for (int j = 0; j < side; j++) {
                            int value = grid[top + i][left + j];
                            if (k % 4 == 1) next[top + side - 1 - i][left + j] = value;
                            else if (k % 4 == 2) next[top + i][left + side - 1 - j] = value;
                            else if (k % 4 == 3) next[top + j][left + side - 1 - i] = value;
                            else next[top + side - 1 - j][left + i] = value;
                        }
            grid = next;
        }
        StringBuilder out = new StringBuilder();
        for (int[] row : grid) {
            for (int value : row) out.append(value).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
