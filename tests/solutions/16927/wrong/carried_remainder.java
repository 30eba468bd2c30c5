// expect: WA carried-remainder
// Reduces R in place, so each ring starts from the remainder of the one outside it.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer first = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(first.nextToken());
        int m = Integer.parseInt(first.nextToken());
        int r = Integer.parseInt(first.nextToken());
        String[][] grid = new String[n][];
        for (int i = 0; i < n; i++) grid[i] = in.readLine().split(" ");
        for (int d = 0; d < Math.min(n, m) / 2; d++) {
            List<int[]> path = new ArrayList<>();
            int y = d, x = d;
            while (y < n - 1 - d) path.add(new int[] {y++, x});
            while (x < m - 1 - d) path.add(new int[] {y, x++});
            while (y > d) path.add(new int[] {y--, x});
            while (x > d) path.add(new int[] {y, x--});
            List<String> values = new ArrayList<>();
            for (int[] cell : path) values.add(grid[cell[0]][cell[1]]);
            r %= values.size();
            Collections.rotate(values, r);
            Iterator<String> next = values.iterator();
            for (int[] cell : path) grid[cell[0]][cell[1]] = next.next();
        }
        StringBuilder out = new StringBuilder();
        for (String[] row : grid) out.append(String.join(" ", row)).append('\n');
        System.out.print(out);
    }
}
