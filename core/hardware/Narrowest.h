#pragma once

#include "core/hardware/DesignSpace.h"

namespace hmax {

/// The settings that narrowestDesign() chooses, in the order of DesignPoint::values.
std::vector<std::string_view> narrowedKeys();

/// Lowers the datapath's widths from those of `base` while C2's agreement with floating point stays at `least` or
/// more. C1 and the prototypes fill most of the memory, so they go first, with the trim that suits them best. In the
/// result no single width can lose another bit. Throws an Error if `base` itself falls short.
DesignPoint narrowestDesign(const Settings& base, const Testbed& testbed, double least, const Job& job = {});

} // namespace hmax
