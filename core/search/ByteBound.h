#pragma once

#include "core/kernels/Distances.h"
#include "core/search/Canvas.h"

namespace hmax {

struct PrototypeIndex;

/// A second lower bound on the Manhattan distance, for the windows that block sums do not rule out. It takes every
/// value, rounded to a byte, of which a vector holds four times as many as floats. With q for the rounded values and
/// e for the summed rounding errors, sum |x - p| >= sum |qx - qp| - e(x) - e(p). That has the form of Bounds.h, with
/// size = sum q - e. Clipping to the bytes' range only lowers a distance.
class BytePrototypes {
public:
    explicit BytePrototypes(const PrototypeIndex& index);

    /// Whether such patches are large enough to gain by it.
    static bool suits(Metric metric, int planes, int side) { return metric == Metric::Manhattan && planes * side > 16; }

private:
    friend class ByteBound;

    float m_step;
    int m_side;
    size_t m_length;
    Buffer<uint8_t> m_bytes;    ///< (entry, y, x and plane padded with zeros)
    std::vector<float> m_sizes; ///< In steps.
};

/// One canvas in the bytes of one set of prototypes. Both must outlive it.
class ByteBound {
public:
    ByteBound(const Canvas& canvas, const BytePrototypes& prototypes);

    /// Writes minus the bound for each window, so that the best has the greatest score, and fills up the last vector.
    void score(int entry, std::span<const int> windows, float* scores) const;

private:
    const Canvas& m_canvas;
    const BytePrototypes& m_prototypes;
    Buffer<uint8_t> m_bytes; ///< Laid out as Canvas::interleaved().
    Buffer<float> m_sizes;   ///< Of each window, in steps.
};

} // namespace hmax
