// BOJ 2206, with one bug for "voxwend stress" to find. See docs/stress-testing.md.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
bool seen[1000][1000][2];

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> map(rows);
    for (std::string& row : map) std::cin >> row;

    std::queue<std::array<int, 4>> waiting;
    waiting.push({0, 0, 0, 1});
    while (!waiting.empty()) {
        auto [row, column, broken, cells] = waiting.front();
        waiting.pop();
        if (row == rows - 1 && column == columns - 1) {
            std::cout << cells << '\n';
            return 0;
        }
        for (auto [down, right] : MOVES) {
            int r = row + down, c = column + right;
            if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
            int walls = broken + (map[r][c] == '1');
            if (walls > 1 || seen[r][c][0]) continue;
            seen[r][c][0] = true;
            waiting.push({r, c, walls, cells + 1});
        }
    }
    std::cout << "-1\n";
}
