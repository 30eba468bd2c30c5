import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static final int[] DOWN = {0, 0, -1, 1}, ACROSS = {1, -1, 0, 0};

    static void blow(int[][] dust, int c, int start, int edge, int way) {
        // The last cell's dust is lost in the purifier, and clean air enters the first.
        // 마지막 칸의 먼지는 공기청정기로 들어가고, 첫 칸에는 깨끗한 공기가 나옵니다.
        for (int i = start + way; i != edge; i += way) dust[i][0] = dust[i + way][0];
        for (int j = 0; j < c - 1; j++) dust[edge][j] = dust[edge][j + 1];
        for (int i = edge; i != start; i -= way) dust[i][c - 1] = dust[i - way][c - 1];
        for (int j = c - 1; j > 1; j--) dust[start][j] = dust[start][j - 1];
        dust[start][1] = 0;
    }

    public static void main(String[] args) throws IOException {
        int r = next(), c = next(), t = next();
        int[][] dust = new int[r][c];
        for (int[] row : dust)
            for (int j = 0; j < c; j++) row[j] = next();
        int upper = 0;
        while (dust[upper][0] != -1) upper++;

        while (t-- > 0) {
            // Work out every share from the old grid, so that all the dust spreads at once.
            // 확산량은 모두 이전 배열에서 구합니다. 그래야 동시에 확산합니다.
            int[][] before = new int[r][];
            for (int i = 0; i < r; i++) before[i] = dust[i].clone();
            for (int i = 0; i < r; i++)
                for (int j = 0; j < c; j++)
                    for (int way = 0; way < 4 && before[i][j] > 0; way++) {
                        int y = i + DOWN[way], x = j + ACROSS[way];
                        if (y < 0 || y >= r || x < 0 || x >= c || dust[y][x] == -1) continue;
                        dust[y][x] += before[i][j] / 5;
                        dust[i][j] -= before[i][j] / 5;
                    }
            blow(dust, c, upper, 0, -1);
            blow(dust, c, upper + 1, r - 1, 1);
        }

        int total = 0;
        for (int[] row : dust)
            for (int amount : row) total += Math.max(amount, 0);
        System.out.println(total);
    }
}
