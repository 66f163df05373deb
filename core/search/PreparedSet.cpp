#include "core/search/PreparedSet.h"

#include "core/fixed/FixedPoint.h"
#include "core/search/PrincipalComponents.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Up to here, filtering with the principal components themselves is the cheapest summary.
constexpr int fewComponents = 12;

/// Zeroes all but the strongest plane at each cell, and returns which that is.
std::vector<uint8_t> keepStrongest(PrototypeSet& prototypes)
{
    const ptrdiff_t cells = ptrdiff_t(prototypes.side) * prototypes.side;
    std::vector<uint8_t> strongest;
    for (auto prototype = prototypes.values.begin(); prototype != prototypes.values.end();
         prototype += prototypes.length()) {
        for (auto cell = prototype; cell != prototype + cells; ++cell) {
            int best = 0;
            for (int plane = 1; plane < prototypes.planes; ++plane) {
                const bool stronger = cell[plane * cells] > cell[best * cells];
                cell[(stronger ? best : plane) * cells] = 0;
                best = stronger ? plane : best;
            }
            strongest.push_back(uint8_t(best));
        }
    }
    return strongest;
}

void scaleToUnitNorm(PrototypeSet& prototypes)
{
    for (auto first = prototypes.values.begin(); first != prototypes.values.end(); first += prototypes.length()) {
        const auto end = first + prototypes.length();
        const double norm = std::sqrt(std::inner_product(first, end, first, 0.0));
        std::transform(first, end, first, [=](float value) { return norm > 0 ? float(value / norm) : 0; });
    }
}

} // namespace

PreparedSet::PreparedSet(const PrototypeSet& source, const S2Settings& settings, const DatapathSettings& datapath)
    : prototypes{source.side, source.planes, source.values, {}}, lost(source.count())
{
    if (settings.whitening) {
        whitened.emplace(prototypes, settings.contrastFloor);
        return;
    }
    if (datapath.integer) {
        for (float& value : prototypes.values)
            value = float(narrowed(value, datapath.prototypeBits, datapath));
    }
    std::vector<float> components;
    if (settings.pca != Pca::Off) {
        PrincipalComponents found = principalComponents(prototypes, settings);
        componentCount = found.count;
        varianceKept = found.varianceKept;
        prototypes = std::move(found.projected);
        lost = std::move(found.lost);
        if (found.count <= fewComponents)
            components = std::move(found.filters);
    }
    if (settings.sparse)
        strongest = keepStrongest(prototypes);
    if (settings.metric == Metric::Dot)
        scaleToUnitNorm(prototypes);
    if (settings.sparse || settings.limited)
        return;
    index.emplace(prototypes, settings.metric,
                  !components.empty()                    ? Summary::directions(source.planes, source.side, components)
                  : settings.metric == Metric::Manhattan ? Summary::blocks(source.planes, source.side)
                                                         : Summary::waves(prototypes));
}

} // namespace hmax
