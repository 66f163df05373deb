#pragma once

#include "core/hardware/Design.h"

namespace hmax {

/// Chooses the units, the reuse factor, the lanes and the depth of the FIFO that reach `imagesPerSecond` on the least
/// of the design's device. No result changes. The design may exceed the device: then none fits, and this one comes
/// nearest. Throws an Error if no design is that fast.
Design smallestDesign(const Design& design, double imagesPerSecond);

/// Names each resource of which the device has too little.
Text shortageOf(const Design& design);

} // namespace hmax
