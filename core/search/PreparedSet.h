#pragma once

#include "core/search/PrototypeIndex.h"
#include "core/search/WhitenedSet.h"

#include <optional>

namespace hmax {

/// The prototypes of one size as they are compared, with what their search needs.
/// With neither an index nor a whitening, each is swept by itself.
struct PreparedSet {
    PreparedSet(const PrototypeSet& source, const S2Settings& settings, const DatapathSettings& datapath);

    PrototypeSet prototypes;
    std::vector<float> lost;        ///< What PCA adds to each prototype's distances.
    std::vector<uint8_t> strongest; ///< If sparse: the plane that is compared at each cell.
    int componentCount = 0;
    double varianceKept = 0; ///< Percent.
    std::optional<PrototypeIndex> index;
    std::optional<WhitenedSet> whitened;
};

} // namespace hmax
