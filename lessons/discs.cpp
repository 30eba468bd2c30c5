#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, t;
    cin >> n >> m >> t;
    vector<vector<int>> discs(n, vector<int>(m));
    for (auto &row : discs)
        for (int &value : row) cin >> value;

    while (t-- > 0) {
        int x, d, k;
        cin >> x >> d >> k;
        // Turn every disc whose number is a multiple of x. Counterclockwise by k is clockwise by M - k.
        // 번호가 x의 배수인 원판을 돌립니다. 반시계 k칸은 시계 M - k칸과 같습니다.
        int shift = d == 0 ? k : m - k;
        for (int i = x - 1; i < n; i += x) {
            vector<int> before = discs[i];
            for (int j = 0; j < m; j++) discs[i][(j + shift) % m] = before[j];
        }

        // Mark first and erase afterwards, or a value would lose its partner. 0 is an erased place.
        // 먼저 표시만 하고 나중에 지웁니다. 바로 지우면 짝을 잃는 수가 생깁니다. 0은 지워진 칸입니다.
        bool marked[50][50] = {}, found = false;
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
    for (auto &row : discs)
        for (int value : row) total += value;
    cout << total << '\n';
}
