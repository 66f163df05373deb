#pragma once

#include "core/backends/Matcher.h"
#include "core/quantization/LogNormal.h"

namespace hmax {

/// exp(-beta d), with beta divided by (side / 4)^2 if the settings say so.
double similarity(double distance, int side, const C2Settings& settings);

/// One value a unit, in the form that the settings ask for; unknown for a prototype that fits nowhere.
/// Levels are bin numbers from 0 that rise with the chosen output. Only they need the calibration.
std::vector<float> computeC2(std::span<const Match> matches, const Dictionary& dictionary, const C2Settings& settings,
                             const DistanceCalibration* calibration);

} // namespace hmax
