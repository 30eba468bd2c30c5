import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), r = next();
        int[][] grid = new int[n][m];
        for (int[] row : grid)
            for (int j = 0; j < m; j++) row[j] = next();

        for (int depth = 0; depth < Math.min(n, m) / 2; depth++) {
            int bottom = n - 1 - depth, right = m - 1 - depth;
            // List the ring's cells clockwise, from its top left corner.
            // 테두리의 칸을 왼쪽 위부터 시계 방향으로 나열합니다.
            List<int[]> cells = new ArrayList<>();
            for (int j = depth; j < right; j++) cells.add(new int[] {depth, j});
            for (int i = depth; i < bottom; i++) cells.add(new int[] {i, right});
            for (int j = right; j > depth; j--) cells.add(new int[] {bottom, j});
            for (int i = bottom; i > depth; i--) cells.add(new int[] {i, depth});
            List<Integer> values = new ArrayList<>();
            for (int[] cell : cells) values.add(grid[cell[0]][cell[1]]);
            // A whole lap changes nothing, so each cell takes the value that is (steps mod length) ahead.
            // 한 바퀴는 제자리이므로, 각 칸에는 (회전 수 mod 길이)칸 앞의 값이 옵니다.
            for (int index = 0; index < cells.size(); index++) {
                int[] cell = cells.get(index);
                grid[cell[0]][cell[1]] = values.get((index + r) % cells.size());
            }
        }

        StringBuilder output = new StringBuilder();
        for (int[] row : grid) {
            for (int value : row) output.append(value).append(' ');
            output.append('\n');
        }
        System.out.print(output);
    }
}
