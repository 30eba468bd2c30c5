import java.util.*;

class Solution {
    public int[][] rotateGrid(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        for (int depth = 0; depth < Math.min(m, n) / 2; depth++) {
            int bottom = m - 1 - depth, right = n - 1 - depth;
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
                grid[cell[0]][cell[1]] = values.get((index + k) % cells.size());
            }
        }
        return grid;
    }
}
