#pragma once

#include <cstddef>
#include <span>

// Unless a function says otherwise, it reads and writes its rows in whole vectors.
namespace hmax::kernels {

/// Rows of values, `stride` apart.
template <class T>
struct RowsOf {
    T* first = nullptr;
    ptrdiff_t stride = 0;

    T* operator[](ptrdiff_t row) const { return first + row * stride; }
};
using Rows = RowsOf<float>;

/// out[m][x] = sum over t of weights[m * taps + t] * base[offsets[t] + x], for as many m as there are
/// weights.
void weightedSums(const float* base, std::span<const int> offsets, std::span<const float> weights, int width, Rows out);

/// The same for one output from an integral image, whose differences need double precision.
void weightedSum(const double* base, std::span<const int> offsets, std::span<const double> weights, int width,
                 float* out);

/// out[m][x] = the sum of the 2 x 2 block whose top left cell is base[offsets[m] + x].
void blockSums(const float* base, std::span<const int> offsets, ptrdiff_t stride, int width, Rows out);

/// Pixel offsets (a, b) with a >= b >= 0 stand for their eight images under the square's symmetry.
/// Each member says where one signed sum of the eight goes, in rows of `foldWidth`.
struct Fold {
    int a = 0;
    int b = 0;
    int plain = 0;    ///< (+-a, +-b) and (+-b, +-a), all added.
    int axial = 0;    ///< (+-a, +-b) less (+-b, +-a).
    int diagonal = 0; ///< Those whose row and column offsets have the same sign, less the others.
    int spiral = 0;   ///< Both sign rules together.
};

constexpr int foldWidth = 64;

/// The signed sums around `width` <= foldWidth pixels. A negative row number skips a sum.
void fold(const float* centre, ptrdiff_t stride, std::span<const Fold> folds, int width, float* out);

/// out[i][x] = 1 / sqrt(the sum of `squares` over the window of side sizes[i] around centre[x]), or 0 for an
/// empty window. Only additions are used, so a dark window beside a bright one stays exact.
/// `columns` is scratch space for twice width + sizes.back() floats, each in whole vectors.
void inverseWindowNorms(const float* squares, ptrdiff_t stride, std::span<const int> sizes, int width, float* columns,
                        Rows out);

struct WeightedRow {
    int row = 0;
    float weight = 0;
};

/// out[x] = |sum of weight * rows[row][x]| * scale[x], or 0 if that is below `floor`. Writes exactly `width`.
void scaledMagnitude(Rows rows, std::span<const WeightedRow> parts, const float* scale, float floor, int width,
                     float* out);

} // namespace hmax::kernels
