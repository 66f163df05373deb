#pragma once

#include "core/backends/IntegerFilters.h"
#include "core/backends/IntegerMatcher.h"
#include "core/network/Network.h"

// The hardware that is modelled is a plain chain of four stages.
namespace hmax {

/// Why the hardware model does not cover these layers, if it does not.
std::optional<Text> whyNoHardware(const Settings& settings);
/// Throws that as a UsageError.
void requireHardware(const Settings& settings);

/// These throw a UsageError unless the network computes in integers.
const IntegerFilters& integerFilters(const Network& network);
const IntegerMatcher& integerMatcher(const Network& network);

} // namespace hmax
