#pragma once

#include "core/analysis/Inspection.h"

#include <array>

namespace hmax {

enum class Variation { Shift, Size, Rotation, Contrast };

/// How the layers answer one picture as it is shifted, scaled, rotated or faded.
struct InvarianceCurve {
    struct Step {
        double amount = 0;                  ///< Pixels, a factor or degrees.
        std::array<double, 4> similarity{}; ///< Pearson's correlation with the original, of the input, S1, C1 and C2.
        double response = unknown;          ///< Of the chosen unit.
        std::shared_ptr<const Stack> picture;
    };

    Variation variation = Variation::Shift;
    std::vector<Step> steps;
};

/// The stimulus, changed further by `share` of the sweep, from 0 to 1. Also gives the amount.
std::pair<StimulusSettings, double> varied(StimulusSettings stimulus, Variation variation, double share);

InvarianceCurve measureInvariance(const Frame& frame, const Result& original, Variation variation,
                                  const UnitChoice& choice, const Job& job = {});

} // namespace hmax
