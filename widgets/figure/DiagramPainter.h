#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

void paintDiagram(const Surface& surface, const Diagram& diagram, const QRectF& rect);

} // namespace hmax
