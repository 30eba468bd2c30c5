// 17822 as a plain simulation: every turn looks at every cell. 0 is a gap.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int discs, places, turns;
    std::cin >> discs >> places >> turns;
    std::vector<std::vector<int>> board(discs, std::vector<int>(places));
    for (auto &disc : board)
        for (int &value : disc) std::cin >> value;

    std::vector<std::vector<char>> doomed(discs, std::vector<char>(places));
    while (turns--) {
        int x, d, k;
        std::cin >> x >> d >> k;
        for (int i = x - 1; i < discs; i += x)
            std::rotate(board[i].begin(), board[i].begin() + (d ? k : places - k), board[i].end());

        bool erased = false;
        long long sum = 0, count = 0;
        for (int i = 0; i < discs; i++)
            for (int j = 0; j < places; j++) {
                int value = board[i][j], next = j + 1 < places ? j + 1 : 0;
                if (!value) continue;
                sum += value;
                count++;
                if (board[i][next] == value) doomed[i][j] = doomed[i][next] = erased = true;
                if (i + 1 < discs && board[i + 1][j] == value)
                    doomed[i][j] = doomed[i + 1][j] = erased = true;
            }

        for (int i = 0; i < discs; i++)
            for (int j = 0; j < places; j++) {
                int &value = board[i][j];
                if (doomed[i][j]) value = doomed[i][j] = 0;
                if (!erased && value) value += (value * count < sum) - (value * count > sum);
            }
    }

    long long sum = 0;
    for (auto &disc : board)
        for (int value : disc) sum += value;
    std::cout << sum << '\n';
}
