#pragma once

#include "core/analysis/Matrix.h"

namespace hmax {

/// Brings each row to zero mean and unit norm over its known features. A constant row becomes unknown.
void normaliseRows(Matrix& features, const Job& job = {});

/// 1 - Pearson's correlation for every pair of normalised rows, over the features that both of the pair know.
/// So an entry depends on no third image. It is unknown where either is constant on those.
Matrix dissimilarities(Matrix normalised, const Job& job = {});

/// The entries below the diagonal.
std::vector<float> lowerTriangle(const Matrix& matrix);

} // namespace hmax
