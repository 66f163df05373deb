#pragma once

#include "core/search/Canvas.h"

namespace hmax {

/// Slides one prototype at a time over chosen windows. It serves where prototypes have nothing to share:
/// when they are sparse, when each has its own region, and for the maps on screen.
class Sweep {
public:
    Sweep(const Canvas& canvas, int side, const S2Settings& settings);

    /// Windows must be in rising order.
    void setWindows(std::span<const int> windows);

    /// `prototype` is dense, (plane, y, x). If sparse, `strongest` gives the one plane compared at each cell.
    void setPrototype(std::span<const float> prototype, std::span<const uint8_t> strongest);

    /// One distance a window. For the dot product the prototype has unit norm, and it is 2 - 2 cos.
    std::span<const float> distances();
    /// The same in double precision, in which sums of fixed-point values are exact. Not for the dot product.
    std::vector<double> exactDistances() const;

    int64_t operations() const { return int64_t(m_slots.size() * m_offsets.size()); }

private:
    const Canvas& m_canvas;
    Metric m_metric;
    std::vector<int> m_cellOffsets;
    std::vector<int> m_starts; ///< The first window of each vector.
    std::vector<int> m_slots;  ///< Where each window's sum lands.
    std::vector<int> m_offsets;
    std::vector<float> m_values;
    Buffer<float> m_sums;
};

} // namespace hmax
