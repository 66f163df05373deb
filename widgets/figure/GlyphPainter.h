#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// A tile of the style Bars or Arrows. Each cell shows its strongest planes, and brighter marks are stronger.
void paintGlyph(const Surface& surface, const Tile& tile, const QRectF& rect);

} // namespace hmax
