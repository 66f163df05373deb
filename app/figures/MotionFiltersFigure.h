#pragma once

#include "app/figures/Scene.h"

namespace hmax {

/// What Filters shows of a layer of kind `motion`.
Block motionFiltersFigure(const Scene& scene, int layer, QSizeF room);

} // namespace hmax
