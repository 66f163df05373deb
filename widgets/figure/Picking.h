#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// What lies under a point of a drawn figure.
struct Pick {
    Target target;
    QString description;
    std::optional<QPointF> shares; ///< Of the retinal frame, over a retinal map.
};

Pick pickAt(const HitMap& hits, const Viewport& viewport, QPointF point);

} // namespace hmax
