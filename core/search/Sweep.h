#pragma once

#include "core/data/Dictionary.h"
#include "core/search/Canvas.h"
#include "core/search/Nearest.h"

namespace hmax {

/// Slides one prototype at a time over chosen windows. It serves where prototypes have nothing to share:
/// when they are sparse, when each has its own region, and where whole maps are wanted.
class Sweep {
public:
    Sweep(const Canvas& canvas, int side, Metric metric);

    /// Windows must be in rising order, and stay alive until the next are set.
    void setWindows(std::span<const int> windows);
    void setPrototype(const PrototypeSet& set, int index);

    /// One distance a window. For the dot product the prototype has unit norm, and it is 2 - 2 cos.
    std::span<const float> distances();
    /// The same in double precision, in which sums of fixed-point values are exact. Not for the dot product.
    std::vector<double> exactDistances() const;

    /// Offers the least of the distances, and returns the operations spent. Pruning gives up sums that cannot win.
    int64_t offerLeast(Nearest& nearest, Search search);
    int64_t denseOperations() const { return int64_t(m_windows.size() * m_offsets.size()); }

private:
    /// The windows, covered by vectors of neighbouring ones. A slot is one lane of one vector.
    struct Vectors {
        struct Run {
            int firstSlot = 0;
            int count = 0;
        };

        void cover(std::span<const int> windows, int lanes);

        std::vector<int> starts; ///< The window in each vector's first lane.
        std::vector<Run> runs;   ///< The slots that hold the windows, in their order.
    };

    const Canvas& m_canvas;
    Metric m_metric;
    int m_lanes;
    std::vector<int> m_cellOffsets;
    std::span<const int> m_windows;
    Vectors m_vectors;
    std::vector<float> m_firstSums; ///< For each slot: 0, or infinity if it holds no window. Empty until needed.
    std::vector<int> m_offsets;
    std::span<const float> m_values;
    Buffer<float> m_sums;
};

} // namespace hmax
