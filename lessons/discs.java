import java.io.*;

public class Main {
    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), t = next();
        int[][] discs = new int[n][m];
        for (int[] row : discs)
            for (int j = 0; j < m; j++) row[j] = next();

        while (t-- > 0) {
            int x = next(), d = next(), k = next();
            // Turn every disc whose number is a multiple of x. Counterclockwise by k is clockwise by M - k.
            // 번호가 x의 배수인 원판을 돌립니다. 반시계 k칸은 시계 M - k칸과 같습니다.
            int shift = d == 0 ? k : m - k;
            for (int i = x - 1; i < n; i += x) {
                int[] before = discs[i].clone();
                for (int j = 0; j < m; j++) discs[i][(j + shift) % m] = before[j];
            }

            // Mark first and erase afterwards, or a value would lose its partner. 0 is an erased place.
            // 먼저 표시만 하고 나중에 지웁니다. 바로 지우면 짝을 잃는 수가 생깁니다. 0은 지워진 칸입니다.
            boolean[][] marked = new boolean[n][m];
            boolean found = false;
            int sum = 0, count = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    if (discs[i][j] == 0) continue;
                    sum += discs[i][j];
                    count++;
                    int beside = (j + 1) % m;
                    if (discs[i][j] == discs[i][beside]) found = marked[i][j] = marked[i][beside] = true;
                    if (i + 1 < n && discs[i][j] == discs[i + 1][j]) found = marked[i][j] = marked[i + 1][j] = true;
                }

            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    if (marked[i][j]) discs[i][j] = 0;
                    if (found || discs[i][j] == 0) continue;
                    // Compare value * count with the sum, so that no division rounds the mean.
                    // 평균을 나눗셈으로 구하지 않고 (값 * 개수)와 합을 비교합니다.
                    if (discs[i][j] * count > sum) discs[i][j]--;
                    else if (discs[i][j] * count < sum) discs[i][j]++;
                }
        }

        int total = 0;
        for (int[] row : discs)
            for (int value : row) total += value;
        System.out.println(total);
    }
}
