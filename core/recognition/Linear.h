#pragma once

#include "core/algebra/Matrix.h"
#include "core/network/Settings.h"

namespace hmax {

struct LinearFit {
    Matrix weights;
    std::vector<float> biases;
};

/// For each class, with y = +-1, minimises ||w||^2 / 2 + C sum e^2. The error e is max(0, 1 - y f(x)) for the SVM and
/// 1 - y f(x) for ridge. The bias is the weight of one more feature, which is always `biasFeature`.
LinearFit fitLinear(const Matrix& features, std::span<const int> labels, int classCount,
                    const ClassifierSettings& settings, const Job& job);

constexpr double biasFeature = 10;

} // namespace hmax
