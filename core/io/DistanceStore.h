#pragma once

#include "core/recognition/Distances.h"

namespace hmax {

/// Keeps a network's distances in the cache folder, so that a run that was stopped goes on where it was. A row is
/// found again only for the same pixels, network, build and vector target, and only if it is undamaged.
RowStore openDistanceStore(const Network& network);

} // namespace hmax
