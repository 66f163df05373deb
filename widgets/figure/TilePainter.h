#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// A bar at this share of the half circle or, if it `points`, an arrow at this share of the whole.
QList<QLineF> strokesOf(double share, bool points, QPointF centre, double reach);

/// A mosaic's scale under the user's colouring.
ColorScale shownScale(const Surface& surface, const Mosaic& mosaic);

/// One map with its marks, and with its values where its cells are large enough.
void paintTile(const Surface& surface, const Mosaic& mosaic, const Tile& tile, const QRectF& rect);

} // namespace hmax
