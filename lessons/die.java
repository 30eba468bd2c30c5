import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static final int[] DOWN = {0, 0, -1, 1}, ACROSS = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), x = next(), y = next(), k = next();
        int[][] grid = new int[n][m];
        for (int[] row : grid)
            for (int j = 0; j < m; j++) row[j] = next();

        // The faces are kept by where they point: top, bottom, east, west, north, south.
        // 면은 향하는 방향으로 저장합니다. 위, 아래, 동, 서, 북, 남 순서입니다.
        int[] faces = new int[6];
        while (k-- > 0) {
            int command = next();
            int row = x + DOWN[command - 1], column = y + ACROSS[command - 1];
            if (row < 0 || row >= n || column < 0 || column >= m) continue;
            x = row;
            y = column;
            // Tipping moves four faces in a cycle: top, ahead, bottom, behind.
            // 굴리면 위, 앞, 아래, 뒤의 네 면이 차례로 자리를 바꿉니다.
            int ahead = command + 1, behind = ahead ^ 1, top = faces[0];
            faces[0] = faces[behind];
            faces[behind] = faces[1];
            faces[1] = faces[ahead];
            faces[ahead] = top;
            if (grid[x][y] == 0) {
                grid[x][y] = faces[1];
            } else {
                faces[1] = grid[x][y];
                grid[x][y] = 0;
            }
            System.out.println(faces[0]);
        }
    }
}
