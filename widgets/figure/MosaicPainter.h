#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// What the mosaic takes of `room`, with its tiles as large as they can be.
QSizeF mosaicSize(const Mosaic& mosaic, QSizeF room, bool upright);

void paintMosaic(const Surface& surface, const Mosaic& mosaic, const QRectF& rect);

} // namespace hmax
