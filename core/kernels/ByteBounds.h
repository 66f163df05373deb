#pragma once

#include "core/kernels/Bounds.h"
#include "core/kernels/Distances.h"

// A lower bound on the Manhattan distance from every value, rounded to a byte. It is far tighter than block sums,
// and a vector holds four times as many bytes as floats. With q for the rounded values and e for the summed rounding
// errors, sum |x - p| >= sum |qx - qp| - e(x) - e(p), which has the form of Bounds.h with size = sum q - e.

namespace hmax::kernels {

/// Rows of bytes are padded with zeros to a multiple of this, and there is as much slack after the last.
constexpr int byteAlignment = 64;

/// Rounds the runs to multiples of `step` and returns their size. No prototype may exceed 255 steps.
float toBytes(const float* first, WindowRuns runs, float step, uint8_t* out);

/// As scorePanels(), for whole panels of windows and a group of prototypes, each of `length` bytes.
void scoreBytes(const uint8_t* windows, std::span<const float> sizes, const uint8_t* group, int length, float step,
                Rows scores, float* best);

} // namespace hmax::kernels
