#include "core/filters/PaddedImage.h"

namespace hmax {

PaddedImage::PaddedImage(const Stack& level, int largestFilter)
    : rows(level.knownRows()), cols(level.knownCols()), margin(wholeVectors(largestFilter / 2 + 2)),
      stride(wholeVectors(cols.size() + 2 * margin) | vectorSlack), // An odd number of cache lines a row.
      height(rows.size() + 2 * margin), pixels(size_t(height) * stride, 0.0F), squares(pixels.size(), 0.0F)
{
    for (int y = rows.begin; y < rows.end; ++y) {
        const float* source = level.row(0, y) + cols.begin;
        const ptrdiff_t start = index(y, cols.begin);
        for (int x = 0; x < cols.size(); ++x) {
            pixels[start + x] = source[x];
            squares[start + x] = source[x] * source[x];
        }
    }
}

} // namespace hmax
