#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

class Glacier {
public:
    explicit Glacier(int side) : side_(side), cells_(side * side) {}

    void read(std::istream& in) {
        for (int& v : cells_) in >> v;
    }

    void cast(int level) {
        const int len = 1 << level;
        for (int top = 0; top < side_; top += len)
            for (int left = 0; left < side_; left += len)
                spin(top, left, len);
        //@ turn cells_[r_ * side_ + c_]
        const std::vector<int> before = cells_;
        for (int id = 0; id < side_ * side_; ++id) {
            if (before[id] > 0 && icyNeighbours(before, id).size() < 3) --cells_[id];
        }
        //@ melt cells_[r_ * side_ + c_]
    }

    int total() const {
        return std::accumulate(cells_.begin(), cells_.end(), 0);
    }

    int largest() const {
        std::vector<int> rest = cells_;
        int best = 0;
        for (int id = 0; id < side_ * side_; ++id) {
            if (rest[id] == 0) continue;
            std::vector<int> lump{id};
            rest[id] = 0;
            for (std::size_t head = 0; head < lump.size(); ++head) {
                for (int next : icyNeighbours(rest, lump[head])) {
                    rest[next] = 0;
                    lump.push_back(next);
                }
            }
            best = std::max(best, static_cast<int>(lump.size()));
        }
        return best;
    }

private:
    int& at(int r, int c) {
        return cells_[r * side_ + c];
    }

    // transpose, then mirror each row
    void spin(int top, int left, int len) {
        for (int i = 0; i < len; ++i)
            for (int j = 0; j < i; ++j)
                std::swap(at(top + i, left + j), at(top + j, left + i));
        for (int i = 0; i < len; ++i) {
            auto first = cells_.begin() + (top + i) * side_ + left;
            std::reverse(first, first + len);
        }
    }

    std::vector<int> icyNeighbours(const std::vector<int>& g, int id) const {
        std::vector<int> found;
        found.reserve(4);
        if (id >= side_ && g[id - side_]) found.push_back(id - side_);
        if (id / side_ + 1 < side_ && g[id + side_]) found.push_back(id + side_);
        if (id % side_ > 0 && g[id - 1]) found.push_back(id - 1);
        if (id % side_ + 1 < side_ && g[id + 1]) found.push_back(id + 1);
        return found;
    }

    int side_;
    std::vector<int> cells_;
};

int main() {
    int n, q;
    std::cin >> n >> q;
    Glacier glacier(1 << n);
    glacier.read(std::cin);
    for (int i = 0; i < q; ++i) {
        int level;
        std::cin >> level;
        glacier.cast(level);
    }
    std::cout << glacier.total() << '\n' << glacier.largest() << '\n';
}
