#pragma once

#include "core/kernels/Filtering.h"

#include <cstdint>

namespace hmax::kernels {

/// For each column, its greatest values so far from the greatest down, and the numbers of their rows.
struct Leaders {
    Rows values;
    RowsOf<int32_t> rows;
    int count = 0;
};

/// Enters `count` more rows, numbered from `firstRow`. On a tie the earlier row leads. It works in whole vectors.
void enterRows(Rows values, int firstRow, int count, int width, const Leaders& leaders);

/// out[x] = the sum over the rows of their squares at x, in whole vectors.
void columnEnergies(Rows values, int count, int width, float* out);

} // namespace hmax::kernels
