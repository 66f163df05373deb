#pragma once

#include "widgets/figure/Theme.h"

#include <QImage>

namespace hmax {

/// Colours the part `retina` of one plane into `pixels`. Cells are never interpolated: a pixel shows the
/// cell under it, or the mean of the cells that it covers. Where no cell is known it shows `background`.
QImage rasterize(const Stack& stack, int plane, const QRectF& retina, QSize pixels, const ColorScale& scale,
                 QRgb background);

/// The same for planes of red, green and blue.
QImage rasterizeColors(const Stack& stack, const QRectF& retina, QSize pixels, ColorScale scale, QRgb background);

} // namespace hmax
