#include "core/base/Spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace hmax {

int editDistance(std::string_view a, std::string_view b)
{
    std::vector<int> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : a) {
        int diagonal = costs[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            const int replaced = diagonal + int(letter != b[j - 1]);
            diagonal = costs[j];
            costs[j] = std::min({replaced, costs[j] + 1, costs[j - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace hmax
