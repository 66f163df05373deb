#pragma once

#include "core/filters/Filter.h"

namespace hmax {

/// Three parallel bars (-, +, -), each about lambda / 2 wide and as long as the window allows. The outer
/// bars are weighted to cancel the middle one. Theta is a multiple of 45 degrees.
Filter boxFilter(const GaborShape& shape);

} // namespace hmax
