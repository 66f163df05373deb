#pragma once

#include "core/kernels/Filtering.h"

#include <span>
#include <vector>

namespace hmax::kernels {

/// 1-D filters of one odd length that read the same values. Each is split into its even and its odd part, and
/// nearly always one of them vanishes, which halves the multiplies. T is float or double.
template <class T>
struct FoldedFilters {
    /// Filters that are computed together.
    struct Group {
        std::vector<int> filters;
        std::vector<T> even; ///< (distance from the centre, filter); empty if all zero.
        std::vector<T> odd;
    };
    static constexpr int largestGroup = 4;

    explicit FoldedFilters(std::span<const std::vector<double>> filters);

    int multiplies() const;

    std::vector<Group> groups;
};

/// out[f][x] = the sum over i, from -radius to radius, of filter f's tap i times centre[x + i step].
/// Rows are read and written in whole vectors.
void foldedSums(const float* centre, ptrdiff_t step, const FoldedFilters<float>& filters, int width, Rows out);
void foldedSums(const double* centre, ptrdiff_t step, const FoldedFilters<double>& filters, int width,
                RowsOf<double> out);

} // namespace hmax::kernels
