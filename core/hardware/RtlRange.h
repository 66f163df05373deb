#pragma once

#include "core/hardware/Design.h"

namespace hmax {

/// Throws a UsageError with the reason, unless the Verilog in resources/rtl can be set up as this design.
void requireRtl(const Settings& settings, const Design& design);

} // namespace hmax
