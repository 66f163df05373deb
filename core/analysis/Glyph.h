#pragma once

#include "core/network/Pipeline.h"

namespace hmax {

/// A prototype with one plane an angle. One that is made of other prototypes has each of its cells replaced by the
/// strongest of them. None if no angles lie below it, or if it would be too fine to draw.
std::optional<Stack> glyphOf(const Result& result, int match, int unit);

} // namespace hmax
