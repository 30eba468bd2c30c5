#include <iostream>
#include <string>
#include <vector>

int main() {
    const std::string headings = "NESW";
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    int rows, columns, orders, row, column;
    char start;
    std::cin >> rows >> columns >> orders >> row >> column >> start;
    std::vector<std::vector<int>> wall(rows + 1, std::vector<int>(columns + 1));
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++) std::cin >> wall[r][c];

    int heading = headings.find(start);
    while (orders--) {
        char order;
        int times;
        std::cin >> order >> times;
        while (times--) {
            if (order == 'L') heading = (heading + 3) % 4;
            if (order == 'R') heading = (heading + 1) % 4;
            if (order == 'F' && !wall[row + down[heading]][column + right[heading]]) {
                row += down[heading];
                column += right[heading];
            }
        }
    }
    std::cout << row << ' ' << column << ' ' << headings[heading] << '\n';
}
