#include <iostream>
#include <string>
#include <vector>
using namespace std;

void turn(vector<string> &gears, int chosen, int direction) {
    // Decide every gear's direction before any of them turns. Teeth 2 and 6 meet.
    // 돌리기 전에 모든 톱니바퀴의 방향부터 정합니다. 2번 톱니와 6번 톱니가 맞닿습니다.
    int count = gears.size();
    vector<int> directions(count);
    directions[chosen] = direction;
    for (int i = chosen + 1; i < count; i++)
        if (gears[i - 1][2] != gears[i][6]) directions[i] = -directions[i - 1];
    for (int i = chosen - 1; i >= 0; i--)
        if (gears[i][2] != gears[i + 1][6]) directions[i] = -directions[i + 1];
    for (int i = 0; i < count; i++) {
        int top = (8 - directions[i]) % 8;
        gears[i] = gears[i].substr(top) + gears[i].substr(0, top);
    }
}

int main() {
    int cases;
    cin >> cases;
    for (int label = 1; label <= cases; label++) {
        int k;
        cin >> k;
        vector<string> gears(4, string(8, '0'));
        for (string &gear : gears)
            for (char &tooth : gear) cin >> tooth;
        while (k-- > 0) {
            int number, direction;
            cin >> number >> direction;
            turn(gears, number - 1, direction);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += (gears[i][0] - '0') << i;
        cout << '#' << label << ' ' << score << '\n';
    }
}
