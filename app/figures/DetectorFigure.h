#pragma once

#include "core/detection/PrecisionRecall.h"
#include "widgets/figure/Figure.h"

namespace hmax {

Block precisionRecallBlock(const PrecisionRecall& curve);

} // namespace hmax
