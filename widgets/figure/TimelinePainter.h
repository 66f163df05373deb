#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

void paintTimeline(const Surface& surface, const Timeline& timeline, const QRectF& rect);

/// The bar under a point of the tracks' area, or null.
const Timeline::Bar* barAt(const HitMap::TimelineArea& area, const Viewport& viewport, QPointF point);

} // namespace hmax
