#pragma once

#include "core/search/Batch.h"
#include "core/search/Nearest.h"

namespace hmax {

/// Offers `nearest` (one for each entry of the index) every window of the batch that could win.
///
/// A window is ruled out if its key alone, the bound from its summary, or that from `bytes` (if given) puts it beyond
/// the best distance so far. Whatever remains is evaluated in full, so the outcome is exactly that of a dense search.
/// For the dot product, distances are 2 - 2 cos. Returns the number of multiplies or comparisons spent.
int64_t searchBatch(const Canvas& canvas, const PrototypeIndex& index, const ByteBound* bytes, const Batch& batch,
                    Search search, std::span<Nearest> nearest);

} // namespace hmax
