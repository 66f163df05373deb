#pragma once

#include "core/analysis/Agreement.h"
#include "core/analysis/Inspection.h"

#include <array>

namespace hmax {

enum class Variation { Shift, Size, Rotation, Contrast, Direction, Speed };

/// How the layers answer one picture as it is shifted, scaled, rotated or faded, or a stimulus as it drifts.
struct InvarianceCurve {
    struct Step {
        double amount = 0;         ///< Pixels, a factor, degrees or pixels a frame.
        PerLayer agreement{};      ///< With the original.
        double response = unknown; ///< Of the chosen unit.
        std::shared_ptr<const Stack> picture;
    };

    Variation variation = Variation::Shift;
    std::vector<Step> steps;
};

/// The stimulus, changed further by `share` of the sweep, from 0 to 1. Also gives the amount. Direction and
/// speed are those of a drawn stimulus, so a grating then takes the place of the source.
std::pair<StimulusSettings, double> varied(StimulusSettings stimulus, Variation variation, double share);

InvarianceCurve measureInvariance(const Frame& frame, const Result& shown, const Baseline& baseline,
                                  Variation variation, const UnitChoice& choice, const Job& job = {});

} // namespace hmax
