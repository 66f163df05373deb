#pragma once

#include "core/search/Canvas.h"
#include "core/search/PrototypeIndex.h"

namespace hmax {

/// Windows of one canvas row.
using WindowRun = std::span<const int>;

/// Deals the rows of windows into batches that fit the cache. Each batch samples all bands, so that the
/// first one already finds good matches, which the later ones must beat.
std::vector<std::vector<WindowRun>> dealIntoBatches(std::span<const int> windows, int canvasStride);

/// Windows with their summaries, ordered by key. Of windows that are identical, only the first is kept.
/// The last panel is filled up with repeats of the last window.
class Batch {
public:
    void fill(const Canvas& canvas, const PrototypeIndex& index, std::span<const WindowRun> runs);

    std::vector<int> windows;
    std::vector<float> keys;
    std::vector<float> scales; ///< 1 / norm, for the dot product.
    Buffer<int32_t> panels;    ///< (panel, packed row, window)

private:
    void sortAndDropTwins(const Canvas& canvas, const PrototypeIndex& index, kernels::Rows rows);

    Buffer<float> m_summaries;
    Buffer<int32_t> m_codes;
    std::vector<int> m_windowOfColumn;
    std::vector<uint64_t> m_sorted;
    std::vector<int> m_columns;
};

} // namespace hmax
