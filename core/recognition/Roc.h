#pragma once

#include "core/recognition/Evaluation.h"

namespace hmax {

/// How hits and false alarms grow together as the threshold falls. The second of two classes is the positive one.
struct RocCurve {
    std::vector<double> falsePositiveRates{0};
    std::vector<double> truePositiveRates{0};
    double area = 0; ///< The chance that a positive image outscores a negative one, with a tie counting half.
};

/// One a split, since each has its own classifier. None unless there are just two classes.
std::vector<RocCurve> rocCurves(const Evaluation& evaluation);
double meanArea(std::span<const RocCurve> curves);

} // namespace hmax
