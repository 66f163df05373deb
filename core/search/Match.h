#pragma once

#include "core/search/Canvas.h"

namespace hmax {

/// A prototype's least distance and where it was found, the first in (band, y, x) on a tie.
struct Match {
    float distance = unknown; ///< Unknown if the prototype fits nowhere.
    WindowPlace place;
    int64_t code = -1; ///< The distance as the integer datapath holds it.

    bool found() const { return place.band >= 0; }
};

} // namespace hmax
