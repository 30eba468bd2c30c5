#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> durability(2 * n);
    for (int &value : durability) cin >> value;

    // The cells stay, and the index of place 1 moves. The robots' places are kept oldest first.
    // 칸은 그대로 두고 1번 위치의 인덱스만 옮깁니다. 로봇의 위치는 먼저 올라간 순서로 저장합니다.
    vector<int> robots(n);
    int start = 0, count = 0, worn = 0, rounds = 0;
    while (worn < k) {
        rounds++;
        start = (start + 2 * n - 1) % (2 * n);
        int staying = 0;
        for (int index = 0; index < count; index++) {
            int place = robots[index] + 1, ahead = (start + place + 1) % (2 * n);
            if (place < n - 1 && durability[ahead] > 0 && (staying == 0 || robots[staying - 1] != place + 1)) {
                place++;
                if (--durability[ahead] == 0) worn++;
            }
            // A robot leaves as soon as it reaches place N, whether it rode or walked there.
            // 실려 왔든 걸어왔든 N번 위치에 닿은 로봇은 바로 내립니다.
            if (place < n - 1) robots[staying++] = place;
        }
        if (durability[start] > 0) {
            robots[staying++] = 0;
            if (--durability[start] == 0) worn++;
        }
        count = staying;
    }
    cout << rounds << '\n';
}
