#include "core/analysis/Distribution.h"

#include "core/backends/Matching.h"
#include "core/base/Thinning.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Calls `visit` with all the responses, part by part.
template <class Visit>
void visitResponses(const Activity& activity, const Visit& visit)
{
    constexpr int mostPrototypes = 48;
    if (activity.maps) {
        for (const Stack& maps : *activity.maps)
            visit(maps.values());
    } else if (activity.matching) {
        std::vector<int> units(activity.shape.planes);
        std::iota(units.begin(), units.end(), 0);
        for (const Maps& unit : activity.matching->responseMaps(thinned(units, mostPrototypes))) {
            for (const Stack& band : unit)
                visit(band.values());
        }
    } else {
        std::vector<float> responses;
        for (const Match& match : activity.best->units)
            responses.push_back(std::exp(-match.distance));
        visit(responses);
    }
}

} // namespace

Distribution distributionOf(const Result& result, int layer)
{
    Distribution found{Histogram::forC1()};
    double silent = 0;
    visitResponses(result.at(layer), [&](std::span<const float> responses) {
        found.histogram.addResponses(responses);
        silent += double(std::ranges::count(responses, 0.0F));
    });
    const double responding = found.histogram.total();
    found.silentShare = silent / std::max(1.0, silent + responding);
    double below = 0;
    for (size_t bin = 0; below < responding / 2; ++bin) {
        below += found.histogram.counts[bin];
        found.median = found.histogram.edge(bin) + found.histogram.binWidth() / 2;
    }
    return found;
}

} // namespace hmax
