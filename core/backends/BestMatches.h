#pragma once

#include "core/backends/Matcher.h"
#include "core/data/Shape.h"

namespace hmax {

struct Matches {
    /// Every prototype over the whole image; then, with regions, every prototype for each region in turn.
    std::vector<Match> units;

    int64_t operations = 0;      ///< Multiplies or comparisons spent.
    int64_t denseOperations = 0; ///< What evaluating every chosen window in full would take.
    double milliseconds = 0;
    bool onGpu = false;
};

/// A match fused with a global pool: each prototype's least distance, without its maps.
Matches findBestMatches(const Matcher& matcher, const Maps& maps, Retina retina, const SearchScope& scope,
                        const Job& job = {});

} // namespace hmax
