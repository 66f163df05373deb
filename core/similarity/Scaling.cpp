#include "core/similarity/Scaling.h"

#include "core/analysis/Statistics.h"
#include "core/base/LinearAlgebra.h"
#include "core/similarity/Dissimilarity.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// The dot products of centred points with these distances: -1/2 J D^2 J, where J takes away the mean.
std::vector<double> centredProducts(const Matrix& distances, double forUnknown)
{
    const size_t count = distances.rows();
    std::vector<double> products;
    std::vector<double> rowMeans;
    for (size_t row = 0; row < count; ++row) {
        for (const double distance : distances[int(row)])
            products.push_back(-std::pow(std::isnan(distance) ? forUnknown : distance, 2) / 2);
        rowMeans.push_back(mean(std::span(products).last(count)));
    }
    const double overall = mean(rowMeans);
    for (size_t cell = 0; cell < products.size(); ++cell)
        products[cell] += overall - rowMeans[cell / count] - rowMeans[cell % count];
    return products;
}

} // namespace

Arrangement classicalScaling(const Matrix& dissimilarities)
{
    const int count = dissimilarities.rows();
    const std::vector<float> pairs = condensed(dissimilarities);
    Moments moments;
    moments.add(pairs);
    const std::vector<SingularDirection> axes =
        leadingEigenvectors(centredProducts(dissimilarities, moments.spread().mean), count, 2);

    Arrangement arrangement{.points = std::vector<std::array<double, 2>>(count)};
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        const auto& [variance, direction] = axes[axis];
        const double furthest = std::ranges::max(direction, {}, [](double value) { return std::abs(value); });
        const bool onlyRounding = variance <= 1e-6 * axes.front().value;
        const double length = onlyRounding ? 0 : std::copysign(std::sqrt(variance), furthest);
        for (int image = 0; image < count; ++image)
            arrangement.points[image][axis] = length * direction[image];
    }
    std::vector<float> distances;
    for (int row = 0; row < count; ++row) {
        const auto [x, y] = arrangement.points[row];
        for (const auto& [otherX, otherY] : std::span(arrangement.points).subspan(row + 1))
            distances.push_back(float(std::hypot(x - otherX, y - otherY)));
    }
    arrangement.fidelity = hasPattern(pairs) ? correlation(distances, pairs) : unknown;
    return arrangement;
}

} // namespace hmax
