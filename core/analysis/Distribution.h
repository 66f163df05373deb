#pragma once

#include "core/network/Pipeline.h"
#include "core/quantization/Histogram.h"

namespace hmax {

/// How strongly the units of one layer respond to one frame, from 0 for silence to 1 for full activation.
struct Distribution {
    Histogram histogram; ///< Of the units that respond at all.
    double median = unknown;
    double silentShare = 0;
};

/// A prototype's response is exp(-distance), whatever form a global pool gives it. Of a match, an even sample of the
/// prototypes is taken.
Distribution distributionOf(const Result& result, int layer);

} // namespace hmax
