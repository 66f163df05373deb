#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

void paintPictureMap(const Surface& surface, const PictureMap& map, QRectF rect);

} // namespace hmax
