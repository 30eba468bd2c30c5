// 16927 in plain C++: unsynchronised streams, and ring by ring through a buffer.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t rows, columns, steps;
    std::cin >> rows >> columns >> steps;
    std::vector<int> grid(rows * columns);
    for (int &value : grid) std::cin >> value;

    for (std::size_t depth = 0; depth < std::min(rows, columns) / 2; depth++) {
        std::size_t bottom = rows - 1 - depth, right = columns - 1 - depth;
        std::vector<int *> cells;
        for (std::size_t j = depth; j < right; j++) cells.push_back(&grid[depth * columns + j]);
        for (std::size_t i = depth; i < bottom; i++) cells.push_back(&grid[i * columns + right]);
        for (std::size_t j = right; j > depth; j--) cells.push_back(&grid[bottom * columns + j]);
        for (std::size_t i = bottom; i > depth; i--) cells.push_back(&grid[i * columns + depth]);
        std::vector<int> ring;
        for (int *cell : cells) ring.push_back(*cell);
        std::rotate(ring.begin(), ring.begin() + steps % ring.size(), ring.end());
        for (std::size_t i = 0; i < ring.size(); i++) *cells[i] = ring[i];
    }

    for (std::size_t i = 0; i < grid.size(); i++)
        std::cout << grid[i] << ((i + 1) % columns ? ' ' : '\n');
}
