import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        int r = in.nextInt() - 1, c = in.nextInt() - 1;
        int d = "NESW".indexOf(in.next());
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) map[i][j] = in.nextInt();

        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        for (int i = 0; i < k; i++) {
            String order = in.next();
            int times = in.nextInt();
            if (order.equals("R")) d = (d + times) % 4;
            if (order.equals("L")) d = (d + 2 * times) % 4;
            while (order.equals("F") && times > 0 && map[r + dr[d]][c + dc[d]] == 0) {
                r += dr[d];
                c += dc[d];
                times--;
            }
        }
        System.out.println((r + 1) + " " + (c + 1) + " " + "NESW".charAt(d));
    }
}
