// expect: WA never-adjust
// Turns and erases, and leaves out the mean step.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    int n, m, t;
    cin >> n >> m >> t;
    vector<int> cells(n * m);
    for (int &value : cells) cin >> value;
    while (t--) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int disc = x; disc <= n; disc += x) {
            auto first = cells.begin() + (disc - 1) * m;
            rotate(first, first + (d == 0 ? m - k : k), first + m);
        }
        vector<int> before = cells;
        auto compare = [&](int p, int q) {
            if (before[p] != 0 && before[p] == before[q]) cells[p] = cells[q] = 0;
        };
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                compare(i * m + j, i * m + (j + 1) % m);
                if (i + 1 < n) compare(i * m + j, (i + 1) * m + j);
            }
    }
    cout << accumulate(cells.begin(), cells.end(), 0) << '\n';
}
