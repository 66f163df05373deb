#include "core/quantization/Histogram.h"

#include <algorithm>
#include <numeric>

namespace hmax {

double Histogram::total() const
{
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

std::pair<double, double> Histogram::occupied() const
{
    const auto holds = [](double count) { return count > 0; };
    const auto first = std::ranges::find_if(counts, holds);
    if (first == counts.end())
        return {low, high};
    const auto end = std::find_if(counts.rbegin(), counts.rend(), holds).base();
    return {edge(first - counts.begin()), edge(end - counts.begin())};
}

void Histogram::addResponses(std::span<const float> values)
{
    const double perUnit = 1 / binWidth();
    for (const float value : values) {
        if (value > 0)
            ++counts[size_t(std::clamp((value - low) * perUnit, 0.0, double(counts.size() - 1)))];
    }
}

} // namespace hmax
