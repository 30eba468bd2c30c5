class Solution {
    static final int[] DOWN = {0, 1, 0, -1}, ACROSS = {1, 0, -1, 0};

    public int[] solution(int rows, int columns, int[][] queries) {
        int[][] grid = new int[rows][columns];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++) grid[i][j] = i * columns + j + 1;
        int[] answer = new int[queries.length];
        for (int index = 0; index < queries.length; index++) {
            int[] query = queries[index];
            int i = query[0] - 1, j = query[1] - 1, carried = grid[i][j], least = carried;
            // Walk round the border clockwise, and swap the carried value into each cell.
            // 테두리를 시계 방향으로 돌면서, 들고 있는 값과 칸의 값을 맞바꿉니다.
            for (int way = 0; way < 4; way++) {
                int length = way % 2 == 0 ? query[3] - query[1] : query[2] - query[0];
                while (length-- > 0) {
                    i += DOWN[way];
                    j += ACROSS[way];
                    int found = grid[i][j];
                    grid[i][j] = carried;
                    carried = found;
                    least = Math.min(least, found);
                }
            }
            answer[index] = least;
        }
        return answer;
    }
}
