#include "core/analysis/Agreement.h"

#include "core/base/Parallel.h"
#include "core/input/Colour.h"
#include "core/input/Film.h"
#include "core/input/Input.h"

#include <cmath>
#include <map>

namespace hmax {
namespace {

double agreementOfMaps(const LayerComparison& comparison, const PerMap<Spread>& ofA, const PerMap<Spread>& ofB)
{
    PairedSums all;
    for (const LayerComparison::MapPair& pair : comparison.maps)
        all += pair.sums.standardised(ofA[pair.scaleA][pair.planeA], ofB[pair.scaleB][pair.planeB]);
    return all.correlation();
}

struct Measurement {
    std::optional<PerLayer> same;
    std::optional<PerLayer> unrelated;
    std::optional<Text> failure;
    std::vector<Text> notes;
};

/// A picture of another take, from far away in the list.
std::shared_ptr<const Picture> unrelatedTo(int image, const ImageSet& images, const ImageSet& spare)
{
    const int other = (image + std::max(1, (images.count() - 1) / 2)) % images.count();
    try {
        if (images.takeOf(other) != images.takeOf(image))
            return images.load(other);
    } catch (const Error&) {
        // It is reported in its own turn.
    }
    return spare.load(image % spare.count());
}

/// The mean of each take's known values.
std::vector<double> byTake(const std::vector<Measurement>& measurements, std::optional<PerLayer> Measurement::*which,
                           const std::string& layer, const ImageSet& images)
{
    std::map<int, std::vector<double>> takes;
    for (int image = 0; image < images.count(); ++image) {
        const std::optional<PerLayer>& values = measurements[image].*which;
        if (values && !std::isnan(values->at(layer)))
            takes[images.takeOf(image)].push_back(values->at(layer));
    }
    std::vector<double> means;
    means.reserve(takes.size());
    for (const auto& [take, values] : takes)
        means.push_back(mean(values));
    return means;
}

} // namespace

std::array<std::vector<float>, 2> standardisedPairs(const LayerComparison& layer, const Result& a, const Baseline& ofA,
                                                    const Result& b, const Baseline& ofB)
{
    return commonUnits(layer, a, standardisedUnits(a, layer.layerA, ofA), b, standardisedUnits(b, layer.layerB, ofB));
}

PerLayer agreementOf(const Comparison& comparison, const Result& a, const Baseline& ofA, const Result& b,
                     const Baseline& ofB)
{
    PerLayer agreements;
    for (const LayerComparison& layer : comparison.layers) {
        if (layer.form == Form::Stored) {
            agreements[layer.name] =
                agreementOfMaps(layer, ofA.layers[layer.layerA].maps, ofB.layers[layer.layerB].maps);
        } else {
            const auto [unitsA, unitsB] = standardisedPairs(layer, a, ofA, b, ofB);
            agreements[layer.name] = correlation(unitsA, unitsB);
        }
    }
    return agreements;
}

SetAgreement compareOver(const ImageSet& images, const CalibratedNetwork& a, const CalibratedNetwork& b,
                         const ImageSet& spare, const Job& job)
{
    constexpr int mostControls = 200;
    std::vector<Measurement> measurements(images.count());
    const auto measure = [&](int image) {
        Measurement& measurement = measurements[image];
        const Frame frame{images.load(image)};
        Pipeline pipeline;
        const Result ofA = pipeline.run(frame, a.network, {}, job);
        const Result ofB = pipeline.run(frame, b.network, {}, job);
        const Comparison comparison = compare(ofA, ofB);
        measurement.same = agreementOf(comparison, ofA, a.baseline, ofB, b.baseline);
        measurement.notes = comparison.notes;
        if (image % divideUp(images.count(), mostControls) != 0)
            return;
        // In the same shape, so that the same cells are compared. Its own prototypes must still be recognised.
        const std::shared_ptr<const Picture> other = unrelatedTo(image, images, spare);
        const auto reshape = [&](const Picture& picture) {
            return Picture(resized(picture, frame.picture->rows(), frame.picture->cols()), picture.range());
        };
        const bool moves = b.network.settings.seesMotion();
        const Picture reshaped = moves                             ? withChangedClip(*other, reshape)
                                 : b.network.settings.seesColour() ? withChangedPlanes(*other, reshape)
                                                                   : reshape(*other);
        Result ofOther = runOnce({std::make_shared<const Picture>(reshaped)}, b.network, {}, job);
        ofOther.picture = other;
        measurement.unrelated = agreementOf(compare(ofA, ofOther), ofA, a.baseline, ofOther, b.baseline);
    };
    std::atomic<int> done = 0;
    parallelFor(images.count(), job, [&](int image) {
        try {
            measure(image);
        } catch (const Error& failure) {
            if (!measurements[image].same)
                measurements[image].failure = causeOf(failure);
        }
        job.report(++done, images.count());
    });

    SetAgreement found;
    for (int image = 0; image < images.count(); ++image) {
        if (measurements[image].failure)
            found.failures.emplace_back(image, *measurements[image].failure);
        else if (found.images++ == 0)
            found.notes = measurements[image].notes;
    }
    for (const std::string& layer : commonLayers(a.network.settings, b.network.settings)) {
        const std::vector<double> controls = byTake(measurements, &Measurement::unrelated, layer, images);
        found.layers[layer] = {.agreement = Estimate::ofMean(byTake(measurements, &Measurement::same, layer, images)),
                               .unrelated = mean(controls),
                               .unrelatedDeviation = controls.size() > 1 ? deviation(controls) : unknown};
    }
    return found;
}

} // namespace hmax
