#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// A mosaic's scale under the user's colouring.
ColorScale shownScale(const Surface& surface, const Mosaic& mosaic);

/// One map with its marks, and with its values where its cells are large enough.
void paintTile(const Surface& surface, const Mosaic& mosaic, const Tile& tile, const QRectF& rect);

} // namespace hmax
