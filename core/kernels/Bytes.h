#pragma once

#include "core/data/Buffer.h"
#include "core/kernels/Distances.h"

#include <cstdint>

// For core/search/ByteBound.h.
namespace hmax::kernels {

/// The most bytes that are compared at once.
constexpr int byteRun = 32;

constexpr int paddedBytes(int length)
{
    return divideUp(length, byteRun) * byteRun;
}

/// Rounds values to multiples of `step`, from 0 to 255. sizes[i] = the byte less its rounding error. In whole vectors.
void toBytes(const float* values, int count, float step, uint8_t* bytes, float* sizes);

/// out[w] = the sum of min(x, p) for the runs that start at base[windows[w] * planes]. The prototype's runs are
/// aligned and padded with zeros. `out` needs room for three more.
void byteOverlaps(const uint8_t* base, std::span<const int> windows, int planes, WindowRuns runs,
                  const uint8_t* prototype, float* out);

} // namespace hmax::kernels
