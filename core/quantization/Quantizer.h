#pragma once

#include "core/quantization/Histogram.h"
#include "core/settings/Options.h"

namespace hmax {

/// Maps a value to the nearest level.
struct Quantizer {
    std::vector<double> levels;
    double error = 0; ///< Mean squared, on the histogram that it was fitted to.

    /// The midpoints of neighbouring levels.
    std::vector<double> thresholds() const;
};

/// Equal steps over the occupied range.
Quantizer uniformQuantizer(const Histogram& histogram, int levels);

/// Every iteration of Lloyd-Max, from the start to the fit. Each moves the levels to the centroids of their
/// intervals (Chikkerur and Poggio, eqs. 18 and 19), which cannot raise the error.
std::vector<Quantizer> lloydMaxSteps(const Histogram& histogram, int levels);

Quantizer fitQuantizer(const Histogram& histogram, int levels, QuantizerKind kind);

} // namespace hmax
