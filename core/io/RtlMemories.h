#pragma once

#include "core/hardware/Circuit.h"
#include "core/hardware/IntegerClassifier.h"
#include "core/io/Files.h"

namespace hmax {

/// The files that the Verilog's ROMs load, each word as its reader takes it. The classifier may be null.
std::vector<NamedBytes> rtlMemories(const Network& network, const Circuit& circuit,
                                    const IntegerClassifier* classifier);

} // namespace hmax
