#pragma once

#include "core/data/Stack.h"
#include "core/kernels/Filtering.h"

namespace hmax::kernels {

/// Each cell's sum over the planes, and the sum of their squares. Both are written in whole vectors.
void sumsOverPlanes(const Stack& stack, float* sums, float* squares);

/// One row of cells, as filters of motion left it.
struct FilteredRow {
    Rows products;                  ///< One row a filter. They are overwritten.
    const float* sums = nullptr;    ///< Of each cell's window.
    const float* squares = nullptr; ///< Likewise.
    std::span<const float> offsets; ///< For each filter, what is taken off every tap.
    int taps = 0;
};

/// s = |g . x| / max(||x - mean x||, leastNorm), and then s^2 / (saturation + the sum of s^2 over the filters).
/// A saturation of 0 leaves out the second step.
void normalisedMagnitudes(const FilteredRow& row, float leastNorm, float saturation, Stack& out, int y);

/// g . x, or 0 if that is below `floor`.
void rectified(const FilteredRow& row, float floor, Stack& out, int y);

} // namespace hmax::kernels
