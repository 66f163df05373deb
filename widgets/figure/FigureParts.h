#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// The map or the plot under a point of a figure as it was drawn. Without a point, the one that takes the most room.
std::optional<Part> partAt(const Figure& figure, const HitMap& drawn, std::optional<QPointF> point);

/// A figure of that part alone. If the figure has no such part, all of it.
Figure partOf(const Figure& figure, const Part& part);

} // namespace hmax
