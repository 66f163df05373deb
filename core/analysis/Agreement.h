#pragma once

#include "core/analysis/Baseline.h"
#include "core/analysis/Comparison.h"

// The agreement of two responses is Pearson's correlation after each is standardised by its network's baseline.
namespace hmax {

/// One value for each layer that is compared, by its name.
using PerLayer = std::map<std::string, double>;

/// The units of a global pool that A and B both have, standardised, over every region that both have.
std::array<std::vector<float>, 2> standardisedPairs(const LayerComparison& layer, const Result& a, const Baseline& ofA,
                                                    const Result& b, const Baseline& ofB);

/// `comparison` is that of `a` and `b`.
PerLayer agreementOf(const Comparison& comparison, const Result& a, const Baseline& ofA, const Result& b,
                     const Baseline& ofB);

struct CalibratedNetwork {
    Network network;
    Baseline baseline;
};

struct SetAgreement {
    struct OfLayer {
        Estimate agreement;         ///< The mean over the images. The frames of one take count as one.
        double unrelated = unknown; ///< The control: A on one picture, against B on another.
        double unrelatedDeviation = unknown;
    };

    std::map<std::string, OfLayer> layers; ///< For those that commonLayers() gives.
    int images = 0;
    std::vector<std::pair<int, Text>> failures; ///< The images that could not be used, with the causes.
    std::vector<Text> notes;                    ///< As for one comparison.
};

/// A against B on each image. Where the set has no unrelated picture for the control, one of `spare` serves.
SetAgreement compareOver(const ImageSet& images, const CalibratedNetwork& a, const CalibratedNetwork& b,
                         const ImageSet& spare, const Job& job = {});

} // namespace hmax
