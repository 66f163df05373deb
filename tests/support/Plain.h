#pragma once

#include "core/backends/Matcher.h"
#include "core/network/Settings.h"

namespace hmax {

// The model as its equations read, in double precision and with no thought for speed.

/// Dense filtering with any kernels of one size, where they fit.
Stack plainS1(const Stack& image, std::span<const std::vector<double>> kernels);

/// C1 counts as 0 outside the band.
double plainDistance(const Maps& c1, const PrototypeSet& set, int index, WindowPlace place,
                     const MatchSettings& settings);

/// Infinite if the prototype fits nowhere.
double plainMinimum(const Maps& c1, const PrototypeSet& set, int index, const MatchSettings& settings);

} // namespace hmax
