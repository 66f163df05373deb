#include "core/search/PrincipalComponents.h"

#include "core/base/LinearAlgebra.h"

#include <algorithm>
#include <numeric>

namespace hmax {

PrincipalComponents principalComponents(const PrototypeSet& prototypes, const MatchSettings& settings)
{
    const int count = prototypes.count();
    const int length = prototypes.length();
    std::vector<double> rest(prototypes.values.begin(), prototypes.values.end());
    std::vector<double> sums(length);
    for (size_t i = 0; i < rest.size(); ++i)
        sums[i % length] += rest[i];
    double lostEnergy = std::inner_product(rest.begin(), rest.end(), rest.begin(), 0.0);
    const double variance = lostEnergy - std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0) / count;

    PrincipalComponents result{0, {}, prototypes, {}, 0};
    for (const auto& [value, direction] : singularDirections(rest, count, length)) {
        for (auto row = rest.begin(); row != rest.end(); row += length) {
            const double weight = std::inner_product(row, row + length, direction.begin(), 0.0);
            std::transform(row, row + length, direction.begin(), row,
                           [=](double r, double q) { return r - weight * q; });
        }
        result.filters.insert(result.filters.end(), direction.begin(), direction.end());
        ++result.count;
        lostEnergy -= value * value;
        result.varianceKept = variance > 0 ? std::clamp(100 * (1 - lostEnergy / variance), 0.0, 100.0) : 100;
        if (settings.pca == Pca::Count ? result.count == settings.components : result.varianceKept >= settings.variance)
            break;
    }
    for (size_t i = 0; i < rest.size(); ++i)
        result.projected.values[i] -= float(rest[i]);
    for (auto row = rest.begin(); row != rest.end(); row += length)
        result.lost.push_back(float(std::inner_product(row, row + length, row, 0.0)));
    return result;
}

} // namespace hmax
