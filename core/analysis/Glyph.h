#pragma once

#include "core/network/Pipeline.h"

namespace hmax {

/// That of the layer which this one reads or, if matches lie below it, which the lowest of them reads.
const Shape& shapeUnder(const Result& result, int layer);

/// A prototype in the planes of shapeUnder(). One that is made of other prototypes has each of its cells replaced by
/// the strongest of them. None if no angles lie below it, or if it would be too fine to draw.
std::optional<Stack> glyphOf(const Result& result, int match, int unit);

} // namespace hmax
