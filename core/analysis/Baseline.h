#pragma once

#include "core/analysis/Statistics.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// How a network answers photographs in general. Most of a raw response is the same for every picture, so responses
/// are standardised by this before they are compared.
struct Baseline {
    struct OfLayer {
        PerMap<Spread> maps;       ///< If it stores maps: one a map.
        std::vector<Spread> units; ///< If it is a global pool: one a unit, without the image that it was cut from.
    };

    std::vector<OfLayer> layers;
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

/// A global pool in standard deviations from the baseline, rising with the distance. A unit that never varied is 0,
/// and one that was cut from this very picture is unknown.
std::vector<float> standardisedUnits(const Result& result, int layer, const Baseline& baseline);
/// The same for all the global pools.
std::vector<float> standardisedFeatures(const Result& result, const Baseline& baseline);

} // namespace hmax
