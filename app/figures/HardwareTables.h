#pragma once

#include "core/hardware/Timing.h"
#include "widgets/figure/Figure.h"

// The hardware's figures, for the panel and for `hmax hardware`.
namespace hmax {

QString unitName(Unit unit);

/// Modelled figures, with the paper's beside them.
Table performanceTable(const Design& design, const Timing& timing);

/// What each stage does with its cycles.
Table stageTable(const Design& design, const Timing& timing);

} // namespace hmax
