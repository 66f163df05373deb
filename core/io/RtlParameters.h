#pragma once

#include "core/hardware/Design.h"
#include "core/hardware/IntegerClassifier.h"

namespace hmax {

/// The text of hmax_parameters.svh. The classifier may be null.
std::string rtlParameters(const Network& network, const Design& design, const IntegerClassifier* classifier,
                          int vectorImages);

} // namespace hmax
