import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    // The eight directions from the centre, clockwise.
    // 가운데에서 뻗는 여덟 방향입니다. 시계 방향 순서입니다.
    static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1}, ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        for (int cases = next(); cases > 0; cases--) {
            int n = next(), d = next();
            int[][] grid = new int[n][n];
            for (int[] row : grid)
                for (int j = 0; j < n; j++) row[j] = next();
            int centre = n / 2;
            // At each distance, the eight values move along by d / 45 places.
            // 같은 거리에 있는 여덟 값이 d / 45칸씩 움직입니다.
            for (int distance = 1; distance <= centre; distance++) {
                int[] values = new int[8];
                for (int way = 0; way < 8; way++)
                    values[(way + d / 45 + 8) % 8] = grid[centre + DOWN[way] * distance][centre + ACROSS[way] * distance];
                for (int way = 0; way < 8; way++)
                    grid[centre + DOWN[way] * distance][centre + ACROSS[way] * distance] = values[way];
            }
            for (int[] row : grid) {
                for (int value : row) output.append(value).append(' ');
                output.append('\n');
            }
        }
        System.out.print(output);
    }
}
