// expect: WA negative-as-positive
// Drops the sign of the angle.
import java.io.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            String[] first = in.readLine().split(" ");
            int n = Integer.parseInt(first[0]), d = Integer.parseInt(first[1]), mid = n / 2;
            String[][] a = new String[n][];
            for (int i = 0; i < n; i++) a[i] = in.readLine().split(" ");
            for (int step = 0; step < Math.abs(d) / 45; step++)
                for (int low = 0, high = n - 1; low < mid; low++, high--) {
                    String kept = a[low][low];
                    a[low][low] = a[mid][low];
                    a[mid][low] = a[high][low];
                    a[high][low] = a[high][mid];
                    a[high][mid] = a[high][high];
                    a[high][high] = a[mid][high];
                    a[mid][high] = a[low][high];
                    a[low][high] = a[low][mid];
                    a[low][mid] = kept;
                }
            for (String[] row : a) out.append(String.join(" ", row)).append('\n');
        }
        System.out.print(out);
    }
}
