#pragma once

#include "core/algebra/Matrix.h"
#include "core/settings/Options.h"

namespace hmax {

/// A table that need not fit into memory: one row an image, each made anew when it is asked for, on any thread.
struct RowSource {
    int rows = 0;
    int cols = 0;
    std::function<std::vector<float>(int row)> read;
};

/// So many values of a source are held at a time: 560 MB.
constexpr size_t valuesInBlock = 140'000'000;

/// The dissimilarity of every two rows, over the units that both know. It is unknown where a correlation has nothing
/// to go by, and 0 where the rows differ only by rounding.
///
/// The columns are taken in blocks, and every row is read once a block, or twice if the units are standardised.
Matrix dissimilarities(const RowSource& source, const RdmSettings& settings, const Job& job = {},
                       size_t mostHeld = valuesInBlock);
Matrix dissimilarities(const Matrix& features, const RdmSettings& settings, const Job& job = {});

/// The rows as that metric compares them. Each unit's squared difference is its share of a pair's dissimilarity.
Matrix comparedRows(const Matrix& features, const RdmSettings& settings, const Job& job = {});

/// The entries above the diagonal, row by row, as SciPy's `squareform` gives them.
std::vector<float> condensed(const Matrix& matrix);
Matrix squareOf(std::span<const float> pairs, int side);

/// Whether the known entries differ by more than rounding.
bool hasPattern(std::span<const float> entries);

/// Each entry's percentile among the pairs. Entries that differ only by rounding share one, and 0 stays 0.
Matrix percentilesOf(const Matrix& matrix);

} // namespace hmax
