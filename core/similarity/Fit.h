#pragma once

#include "core/similarity/LayerMatrix.h"
#include "core/similarity/Measured.h"
#include "core/similarity/RankAgreement.h"

// How well a model's dissimilarities predict measured ones, after Nili and colleagues (2014).
namespace hmax {

struct AgreementRange {
    RankAgreement low;
    RankAgreement high;
};

struct Fit {
    static constexpr int resamples = 1000;
    static constexpr int shuffles = 200;

    RankAgreement value;     ///< The mean over the subjects.
    AgreementRange interval; ///< The middle 95% of that mean, over resamples of the stimuli.
    AgreementRange shuffled; ///< As a control: the middle 95% when the model's stimuli are shuffled.
};

/// All of it is unknown for a matrix whose entries differ only by rounding. One seed draws the same stimuli for every
/// model.
Fit fitOf(const Matrix& model, const Measured& measured, int64_t seed, const Job& job = {});

/// What the true model would reach, given how much the subjects differ. Each is compared with the mean of the
/// ranks: of the others for the lower bound, and of all for the upper. Nothing for one subject.
std::optional<AgreementRange> noiseCeilingOf(const Measured& measured);

/// A network's layers against one measurement.
struct Study {
    std::vector<std::pair<std::string, Fit>> layers;
    std::optional<AgreementRange> noiseCeiling;
    StudyRemarks remarks{};
};

Study studyLayers(const ImageSet& images, const Network& network, const LayerNames& layers, const Measured& measured,
                  const Job& job = {});

} // namespace hmax
