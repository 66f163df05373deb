#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

void paintTimeline(const Surface& surface, const Timeline& timeline, const QRectF& rect);

/// The share of the timeline's duration at an x of the tracks' area.
double timeShareAt(const HitMap::TimelineArea& area, const Viewport& viewport, double x);
/// The index of the bar under a point of the tracks' area, or -1.
int barAt(const HitMap::TimelineArea& area, const Viewport& viewport, QPointF point);

} // namespace hmax
