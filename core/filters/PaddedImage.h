#pragma once

#include "core/data/Stack.h"

namespace hmax {

/// The known part of an input level inside a margin of zeros, so that kernels never test for edges.
struct PaddedImage {
    PaddedImage(const Stack& level, int largestFilter);

    /// The index of a pixel, in any of the arrays below. Rows and columns are those of the level.
    ptrdiff_t index(int y, int x) const
    {
        return ptrdiff_t(y - rows.begin + margin) * stride + x - cols.begin + margin;
    }

    Span rows;
    Span cols;
    int margin;
    int stride;
    int height;
    Buffer<float> pixels;
    Buffer<float> squares;
    Buffer<double> upright; ///< Integral images, made only for box filters. Each entry includes its own pixel.
    Buffer<double> tilted;  ///< Followed by a second image, of the regions that end between two pixels.
};

} // namespace hmax
