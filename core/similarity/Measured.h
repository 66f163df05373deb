#pragma once

#include "core/algebra/Matrix.h"
#include "core/data/ImageSet.h"

#include <optional>

namespace hmax {

/// Dissimilarities that were measured in brains or in behaviour.
struct Measured {
    static constexpr int leastStimuli = 4;
    static constexpr int mostStimuli = 5000;

    int stimuli = 0;
    std::vector<std::vector<float>> subjects{}; ///< Each in condensed form. Pairs may be unknown.
    std::vector<std::string> labels{};          ///< Of the stimuli, if the file gives them.
    std::string path{};                         ///< With any "#NAME" that chose among the file's matrices.
    uint64_t identity = newIdentity();

    /// Over the subjects that know each pair.
    Matrix mean() const;
    /// With stimulus `order[i]` in place i.
    Measured reordered(std::span<const int> order) const;
};

/// Of two different stimuli, in the condensed form.
inline int pairIndex(int stimuli, int one, int other)
{
    const int row = std::min(one, other);
    return row * stimuli - row * (row + 1) / 2 + std::abs(other - one) - 1;
}

/// From row-major values of any usual layout: (n, n), (pairs), or several subjects of either, along the first or the
/// last axis. A square may hold only one of its triangles. Throws an Error with the cause.
Measured measuredFrom(std::vector<size_t> shape, std::span<const double> values);

/// The mean of each pair over the series that know it.
std::vector<float> pairMeans(std::span<const std::vector<float>> series);

} // namespace hmax
