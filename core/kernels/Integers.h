#pragma once

#include "core/fixed/FixedPoint.h"
#include "core/kernels/Filtering.h"

#include <cstddef>
#include <span>

// Integer arithmetic carried in doubles, which is exact below 2^53. Rows are read and written in whole vectors.

namespace hmax::kernels {

/// out[f][x] = `scale` times the sum, over a whole row of taps, of base[t * step + x] . taps[f][t]; with `add`, on top
/// of what `out` holds. Each word is a pair of signed 16-bit codes, and a sum must fit 32 bits.
void pairedSums(const int32_t* base, ptrdiff_t step, RowsOf<const int32_t> taps, int filters, double scale, bool add,
                int width, RowsOf<double> out);

/// value = floor(value * scale + bias), then fitted to the format.
struct Narrowing {
    double scale = 1;
    double bias = 0;
    Format format;
};
void narrow(double* values, int width, const Narrowing& narrowing);

/// out[x] = `unit` times the narrowed value. Writes exactly `width`.
void narrowToFloats(const double* values, int width, const Narrowing& narrowing, double unit, float* out);

/// For windows of `side` side by side, from the top left corner of the first in the integral images of pixels and
/// of squares: totals = the sum of pixels, norms = floor(sqrt(`scale` times the sum of squares)), but at least 1.
void windowTotals(const double* pixels, const double* squares, ptrdiff_t stride, int side, double scale, int width,
                  double* totals, double* norms);

struct Addend {
    const double* row = nullptr;
    double weight = 0;
};
/// out[x] = |the sum of the addends| / norms[x]
void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, int width, double* out);

/// As slidingSums(), for squared or absolute differences.
void exactSlidingSums(bool squared, const float* base, std::span<const int> starts, std::span<const int> offsets,
                      const float* values, double* out);

} // namespace hmax::kernels
