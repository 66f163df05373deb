#pragma once

#include "core/recognition/Classifier.h"

namespace hmax {

/// GentleBoost (Friedman, Hastie and Tibshirani, 2000) for each class: every round fits one stump to the labels
/// by weighted least squares, then multiplies each weight by exp(-label * output).
std::vector<std::vector<Stump>> gentleBoost(const Matrix& features, std::span<const int> labels, int classCount,
                                            int rounds, const Job& job);

} // namespace hmax
