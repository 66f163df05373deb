#pragma once

#include "core/detection/Detector.h"

namespace hmax {

/// What was found in one scene, and what is there.
struct JudgedScene {
    std::vector<Detection> found; ///< From the best down.
    std::vector<Box> truth;
};

/// One point a detection, as the threshold falls.
struct PrecisionRecall {
    int objects = 0;
    std::vector<double> thresholds;
    std::vector<double> precisions;
    std::vector<double> recalls;
    /// The share of the objects that are found where as many detections are made as there are objects.
    double recallAtEqualError = 0;
};

/// Agarwal, Awan and Roth's criterion: the errors of the centre and of the width, each in quarters of the true box's
/// side, lie in the unit ball.
bool isHit(const Box& found, const Box& truth);

/// A second hit on an object is false.
PrecisionRecall precisionRecall(std::span<const JudgedScene> scenes);

} // namespace hmax
