#include "core/analysis/Invariance.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

constexpr int stepCount = 25;

StimulusSettings subjectOf(StimulusSettings stimulus, Variation variation)
{
    if (variation >= Variation::Direction && !stimulus.isDrawn())
        return {.kind = StimulusKind::Grating, .angle = 0, .wavelength = 8};
    return stimulus;
}

} // namespace

std::pair<StimulusSettings, double> varied(StimulusSettings stimulus, Variation variation, double share)
{
    const double signedShare = 2 * share - 1;
    stimulus = subjectOf(stimulus, variation);
    double amount = 0;
    switch (variation) {
    case Variation::Shift: stimulus.shiftX += amount = std::round(12 * signedShare * 1e6) / 1e6; break;
    case Variation::Size: stimulus.scale *= amount = std::exp2(signedShare); break;
    case Variation::Rotation: stimulus.rotation += amount = 90 * signedShare; break;
    case Variation::Contrast: stimulus.contrast *= amount = 0.04 + 0.96 * share; break;
    case Variation::Direction: stimulus.angle = amount = 360 * share; break;
    case Variation::Speed: stimulus.speed = amount = 4 * share; break;
    }
    return {stimulus, amount};
}

InvarianceCurve measureInvariance(const Frame& frame, const Result& shown, const Baseline& baseline,
                                  Variation variation, const UnitChoice& choice, const Job& job)
{
    Network ofSubject = shown.network;
    ofSubject.settings.stimulus = subjectOf(shown.settings().stimulus, variation);
    const Result original = ofSubject.settings == shown.settings() ? shown : runOnce(frame, ofSubject, {}, job);
    InvarianceCurve curve{variation, std::vector<InvarianceCurve::Step>(stepCount)};
    std::atomic<int> done = 0;
    parallelFor(stepCount, job, [&](int i) {
        InvarianceCurve::Step& step = curve.steps[i];
        Network network = original.network;
        std::tie(network.settings.stimulus, step.amount) =
            varied(network.settings.stimulus, variation, i / (stepCount - 1.0));
        const Result result = runOnce(frame, network, {}, job);
        step.agreement = agreementOf(compare(original, result), original, baseline, result, baseline);
        step.response = responseOf(result, choice);
        step.picture = {result.at(inputLayer).maps.shared(), &result.image()};
        job.report(++done, stepCount);
    });
    return curve;
}

} // namespace hmax
