#include "core/search/PreparedSet.h"

#include "core/search/PrincipalComponents.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Up to here, filtering with the principal components themselves is the cheapest summary.
constexpr int fewComponents = 12;

/// Keeps only the strongest plane at each cell.
PrototypeSet sparsified(const PrototypeSet& dense)
{
    PrototypeSet sparse{.side = dense.side, .planes = dense.planes};
    for (int index = 0; index < dense.count(); ++index) {
        const Stack prototype = dense.asStack(index);
        for (int y = 0; y < dense.side; ++y) {
            for (int x = 0; x < dense.side; ++x) {
                const int plane = strongestPlane(prototype, y, x);
                sparse.afferents.push_back(plane);
                sparse.values.push_back(prototype.at(plane, y, x));
            }
        }
    }
    return sparse;
}

double energyOf(std::span<const float> prototype)
{
    return std::inner_product(prototype.begin(), prototype.end(), prototype.begin(), 0.0);
}

void scaleToUnitNorm(PrototypeSet& prototypes)
{
    for (int index = 0; index < prototypes.count(); ++index) {
        const auto values =
            std::span(prototypes.values).subspan(size_t(index) * prototypes.length(), prototypes.length());
        const double norm = std::sqrt(energyOf(values));
        for (float& value : values)
            value = norm > 0 ? float(value / norm) : 0;
    }
}

std::vector<float> gainsOf(const PrototypeSet& prototypes, const MatchSettings& settings, int smallestSide)
{
    constexpr double leastEnergy = 1e-8;
    std::vector<float> gains(prototypes.count(), settings.metric == Metric::Dot ? 0.5F : 1); // From 2 - 2 cos.
    if (settings.sigma == 0)
        return gains;
    const double width = settings.sigma * prototypes.side / smallestSide;
    for (int index = 0; index < prototypes.count(); ++index) {
        const double energy = energyOf(prototypes.prototype(index));
        gains[index] = float(1 / (2 * width * width * (energy > 0 ? energy : leastEnergy)));
    }
    return gains;
}

Summary summaryFor(const PrototypeSet& prototypes, Metric metric, const std::vector<float>& components)
{
    if (!components.empty())
        return Summary::directions(prototypes.planes, prototypes.side, components);
    if (metric == Metric::Manhattan)
        return Summary::blocks(prototypes.planes, prototypes.side);
    return Summary::waves(prototypes);
}

} // namespace

PreparedSet::PreparedSet(PrototypeSet source, const MatchSettings& settings, int smallestSide)
    : prototypes(std::move(source)), lost(prototypes.count())
{
    if (settings.sparse && !prototypes.isSparse())
        prototypes = sparsified(prototypes);
    gains = gainsOf(prototypes, settings, smallestSide);
    if (settings.needsAllCosines()) {
        cosines.emplace(prototypes, settings);
        return;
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
    if (settings.metric == Metric::Dot)
        scaleToUnitNorm(prototypes);
    if (!prototypes.isSparse())
        index.emplace(prototypes, settings.metric, summaryFor(prototypes, settings.metric, components));
}

} // namespace hmax
