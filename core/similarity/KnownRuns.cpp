#include "core/similarity/KnownRuns.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

SharedSums sumsOf(float value)
{
    return std::isnan(value) ? SharedSums() : SharedSums{.count = 1, .sum = value, .squares = double(value) * value};
}

} // namespace

KnownRuns knownRunsOf(std::span<const float> row)
{
    const auto isUnknown = [](float value) { return std::isnan(value); };
    KnownRuns runs;
    auto first = std::ranges::find_if_not(row, isUnknown);
    while (first != row.end()) {
        const auto end = std::find_if(first, row.end(), isUnknown);
        runs.emplace_back(first - row.begin(), end - row.begin());
        first = std::find_if_not(end, row.end(), isUnknown);
    }
    return runs;
}

SharedSums& SharedSums::operator+=(const SharedSums& other)
{
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    return *this;
}

void addSharedSums(std::span<SharedSums> sums, std::span<const KnownRuns> patterns, std::span<const float> part,
                   int first)
{
    std::vector<SharedSums> before(part.size() + 1);
    SharedSums running;
    for (size_t i = 0; i < part.size(); ++i) {
        running += sumsOf(part[i]);
        before[i + 1] = running;
    }
    const auto upTo = [&](int column) { return before[std::clamp(column - first, 0, int(part.size()))]; };
    for (size_t pattern = 0; pattern < patterns.size(); ++pattern) {
        for (const auto& [begin, end] : patterns[pattern]) {
            const SharedSums low = upTo(begin);
            const SharedSums high = upTo(end);
            sums[pattern] += {high.count - low.count, high.sum - low.sum, high.squares - low.squares};
        }
    }
}

} // namespace hmax
