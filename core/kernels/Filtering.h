#pragma once

#include <cstddef>
#include <span>
#include <vector>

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

/// out[i][x] = 1 / sqrt(the sum of `squares` over the window of side sizes[i] around centre[x]), or 0 for an
/// empty window. Only additions are used, so a dark window beside a bright one stays exact.
/// `columns` is scratch space for twice width + sizes.back() floats, each in whole vectors.
void inverseWindowNorms(const float* squares, ptrdiff_t stride, std::span<const int> sizes, int width, float* columns,
                        Rows out);

struct WeightedRow {
    int row = 0;
    float weight = 0;
};

/// One row of each of a size's maps.
struct MagnitudeRows {
    Rows components;
    std::span<const std::vector<WeightedRow>> mixes; ///< One a plane.
    const float* scale = nullptr;
    float floor = 0;
    int first = 0; ///< Cells outside [first, end) get `outside`.
    int end = 0;
    float outside = 0;
};

/// out[plane][x] = |sum of weight * components[row][x]| * scale[x], or 0 if that is below the floor. Writes exactly
/// `width`.
void scaledMagnitudes(const MagnitudeRows& rows, int width, Rows out);

} // namespace hmax::kernels
