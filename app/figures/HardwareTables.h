#pragma once

#include "core/hardware/Design.h"
#include "core/hardware/SafeWidths.h"
#include "core/hardware/Timing.h"
#include "widgets/figure/Figure.h"

namespace hmax {

// The hardware's figures, for the panel and for `hmax`.

QString unitName(Unit unit);

/// Modelled figures, with the paper's beside them.
Table performanceTable(const Design& design, const Timing& timing);
/// What each stage does with its cycles.
Table stageTable(const Design& design, const Timing& timing);
/// The estimate against the device, and the paper's Table 1. What does not fit is an alarm.
Table resourceTable(const Design& design);
Table partTable(const Design& design);
/// In the order of Resources::kinds.
QStringList resourceNames();
/// Whole, or with the half of a block RAM.
QString amountText(double amount);

QString confirmationText(const SafeDesign& design);

QString costLabel(Cost cost);
/// In the unit of its label.
double shownCost(const DesignPoint& point, Cost cost);
QString designLabel(const DesignSpace& space, const DesignPoint& point);
/// The Pareto front, cheapest first.
Table frontTable(const DesignSpace& space, Cost cost);

} // namespace hmax
