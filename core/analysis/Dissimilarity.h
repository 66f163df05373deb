#pragma once

#include "core/data/Matrix.h"

namespace hmax {

/// Keeps the features that every row knows, and brings each row to zero mean and unit norm over those.
/// The others become 0. A constant row becomes unknown.
void normaliseRows(Matrix& features, const Job& job = {});

/// 1 - Pearson's correlation for every pair of normalised rows.
Matrix dissimilarities(const Matrix& normalised, const Job& job = {});

/// The entries below the diagonal.
std::vector<float> lowerTriangle(const Matrix& matrix);

} // namespace hmax
