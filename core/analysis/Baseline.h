#pragma once

#include "core/analysis/Statistics.h"
#include "core/network/Pipeline.h"

#include <array>

namespace hmax {

/// How a network answers photographs in general. Most of a raw response is the same for every picture, so responses
/// are standardised by this before they are compared.
struct Baseline {
    std::array<PerMap<Spread>, 3> maps; ///< Of the input, S1 and C1: one a map.
    std::vector<Spread> c2;             ///< One a unit, leaving out the image that its prototype was cut from.
};

struct BaselineOptions {
    int mostImages = 100;
    bool withMaps = true;
};

/// The bundled photographs are given `network`'s scale. Without scaling they get the size of `typical`.
Network atScaleOf(Network network, const ImageSet& images, const Stack& typical);

/// Over the images, without any stimulus. At large input sizes, fewer of them are used, but at least 16.
Baseline measureBaseline(const Network& network, const ImageSet& images, BaselineOptions options = {},
                         const Job& job = {});

/// C2 in standard deviations from the baseline, rising with the distance. A unit that never varied is 0, and one that
/// was cut from this very picture is unknown.
std::vector<float> standardisedC2(const Result& result, const Baseline& baseline);

} // namespace hmax
