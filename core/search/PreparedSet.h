#pragma once

#include "core/search/CosineSet.h"
#include "core/search/PrototypeIndex.h"

#include <optional>

namespace hmax {

/// The prototypes of one size as they are compared, with what their search needs.
/// With neither an index nor cosines, each is swept by itself.
struct PreparedSet {
    /// `smallestSide` is that of the whole dictionary.
    PreparedSet(PrototypeSet source, const MatchSettings& settings, int smallestSide);

    /// A prototype's distance, from the sum that a search gives.
    float distanceOf(int prototype, float sum) const { return (sum + lost[prototype]) * gains[prototype]; }

    PrototypeSet prototypes;
    std::vector<float> lost;  ///< What PCA adds to each prototype's sums.
    std::vector<float> gains; ///< What they are then multiplied by.
    int componentCount = 0;
    double varianceKept = 0; ///< Percent.
    std::optional<PrototypeIndex> index;
    std::optional<CosineSet> cosines;
};

} // namespace hmax
