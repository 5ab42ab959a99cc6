#include <algorithm>
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<long long>>;

static long long& at(Grid& g, char dir, int line, int k) {
    const int far = static_cast<int>(g.size()) - 1;
    switch (dir) {
        case 'L': return g[line][k];
        case 'R': return g[line][far - k];
        case 'U': return g[k][line];
        default: return g[far - k][line];
    }
}

static Grid tilted(Grid src, char dir, long long& score) {
    const int n = src.size();
    Grid dst(n, std::vector<long long>(n, 0));
    for (int line = 0; line < n; ++line) {
        int idx = 0;
        for (int k = 0; k < n; ++k) {
            const long long v = at(src, dir, line, k);
            if (v == 0) continue;
            long long& slot = at(dst, dir, line, idx);
            if (slot == 0) {
                slot = v;
            } else if (slot == v) {
                slot *= 2;
                score += slot;
                ++idx;
            } else {
                at(dst, dir, line, ++idx) = v;
            }
        }
    }
    return dst;
}

int main() {
    int n, t;
    std::cin >> n >> t;
    Grid grid(n, std::vector<long long>(n));
    for (auto& row : grid)
        for (auto& v : row) std::cin >> v;
    long long score = 0, best = 0;
    for (int i = 0; i < t; ++i) {
        char dir;
        int value;
        std::cin >> dir >> value;
        Grid next = tilted(grid, dir, score);
        if (next == grid) {
            //@ turn grid[r_][c_]
            continue;
        }
        for (auto& row : next) {
            auto it = std::find(row.begin(), row.end(), 0);
            if (it != row.end()) {
                *it = value;
                break;
            }
        }
        grid.swap(next);
        //@ turn grid[r_][c_]
    }
    for (auto& row : grid) best = std::max(best, *std::max_element(row.begin(), row.end()));
    std::cout << score << " " << best << std::endl;
}
