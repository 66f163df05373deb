#pragma once

#include "core/recognition/Distances.h"

namespace hmax {

/// Keeps a readout's rows in the cache folder, so that a run that was stopped goes on where it was. A row is
/// found again only for the same pixels, network, build and vector target, and only if it is undamaged.
RowStore openDistanceStore(const Readout& readout);

} // namespace hmax
