#pragma once

#include "core/hardware/FixedPoint.h"

#include <cstddef>
#include <span>

// Integer arithmetic carried in doubles, which is exact below 2^53. Rows are read and written in whole vectors.

namespace hmax::kernels {

/// Taps as an even and an odd part, each from the centre outward. A part that is all zero is left empty.
struct FoldedTaps {
    std::vector<double> even;
    std::vector<double> odd;
};

/// out[x] = the sum over i of even[i] (c[x + i step] + c[x - i step]) + odd[i] (c[x + i step] - c[x - i step]).
void foldedSums(const double* centre, ptrdiff_t step, const FoldedTaps& taps, int width, double* out);

/// value = floor(value * scale + bias), then fitted to the format.
struct Narrowing {
    double scale = 1;
    double bias = 0;
    Format format;
};
void narrow(double* values, int width, const Narrowing& narrowing);

/// The sums over windows of `side`, from an integral image, whose first top left corner is at `corner`.
void windowTotals(const double* corner, ptrdiff_t stride, int side, int width, double* out);
/// value = floor(sqrt(value * scale))
void integerRoots(double* values, int width, double scale);

struct Addend {
    const double* row = nullptr;
    double weight = 0;
};
/// out[x] = `unit` times the narrowing of |the sum of the addends| / norms[x], or 0 where that norm is 0.
/// Writes exactly `width`.
void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, const Narrowing& narrowing, double unit,
                          int width, float* out);

/// As slidingSums(), for squared or absolute differences.
void exactSlidingSums(bool squared, const float* base, std::span<const int> starts, std::span<const int> offsets,
                      const float* values, double* out);

} // namespace hmax::kernels
