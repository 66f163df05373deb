#include "app/engine/Tasks.h"

#include "app/engine/Recognition.h"
#include "core/base/Thinning.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Narrowest.h"
#include "core/io/Bundled.h"
#include "core/io/DefaultModel.h"
#include "core/io/DistanceStore.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

#include <numeric>

namespace hmax {
namespace {

std::string sourcesKey(const LearningSource& learning, const QStringList& gallery)
{
    return QString("%1 %2 %3 %4")
        .arg(learning.images->identity)
        .arg(learning.model ? learning.model->identity : 0)
        .arg(learning.calibrationImages ? learning.calibrationImages->identity : 0)
        .arg(qHash(gallery))
        .toStdString();
}

std::vector<SweepAxis> axesOf(const Selection& selection, const Settings& settings)
{
    std::vector<SweepAxis> axes{SweepAxis::parse(settings, selection.firstSweep.toStdString())};
    if (!selection.secondSweep.isEmpty() && selection.secondSweep != selection.firstSweep)
        axes.push_back(SweepAxis::parse(settings, selection.secondSweep.toStdString()));
    return axes;
}

Testbed testbedOf(const Setup& setup, const QStringList& gallery, int mostImages)
{
    Testbed testbed{setup.learning, {}, baselineImagesOf(setup.learning)};
    PictureReader reader;
    for (const std::string& path : toStd(thinned(gallery, mostImages)))
        testbed.frames.push_back({reader.read(path), fileNameOf(path)});
    return testbed;
}

/// A dictionary that training made has seen every image, so each design cuts its own.
Testbed testbedOf(const Setup& setup, const LabelledImages& classes, int mostFrames)
{
    Testbed testbed{{setup.learning.images, keptDictionary(setup)},
                    {},
                    baselineImagesOf(setup.learning),
                    classes,
                    openDistanceStore};
    const int count = std::min(mostFrames, classes.images->count());
    for (int frame = 0; frame < count; ++frame) {
        const int image = frame * classes.images->count() / count;
        testbed.frames.push_back({classes.images->load(image), classes.images->names[image]});
    }
    return testbed;
}

} // namespace

std::string surveyKey(const Setup& setup, const QStringList& gallery)
{
    const auto keyOf = [](const Settings& settings) {
        return phaseKey(withoutDrawing(settings), Phase::Stimulus, Phase::Output) +
               phaseKey(settings, Phase::Similarity, Phase::Similarity);
    };
    return keyOf(setup.settings) + (setup.pinned ? keyOf(*setup.pinned) : "") + sourcesKey(setup.learning, gallery) +
           ';' + std::to_string(setup.measured ? setup.measured->identity : 0);
}

std::string calibrationKey(const Setup& setup)
{
    return phaseKey(setup.settings, Phase::Input, Phase::Search) + sourcesKey(setup.learning, {});
}

std::string baselinesKey(const Setup& setup, const Stack& picture)
{
    const auto keyOf = [&](const Settings& settings) {
        return phaseKey(settings, Phase::Input, Phase::Output) +
               std::to_string(settings.input.resize == Resize::None ? picture.cells() : 0);
    };
    return keyOf(setup.settings) + (setup.pinned ? keyOf(*setup.pinned) : "") + sourcesKey(setup.learning, {});
}

std::shared_ptr<const Calibration> calibrate(Learner& learner, const Setup& setup, const Job& job)
{
    return std::make_shared<const Calibration>(
        Calibration{calibrationKey(setup), fullyCalibrated(learner, setup.settings, setup.learning, job)});
}

std::shared_ptr<const Baselines> measureBaselines(Learner& learner, const Setup& setup, const Stack& picture,
                                                  const Job& job)
{
    constexpr int picturesInControl = 16;
    const std::shared_ptr<const ImageSet> photographs = baselineImagesOf(setup.learning);
    const auto calibrated = [&](const Settings& settings, const LearningSource& learning) -> CalibratedNetwork {
        const Network network =
            atScaleOf(learner.network(withoutStimulus(settings), learning, {}, job), *photographs, picture);
        return {network, measureBaseline(network, *photographs, {}, job)};
    };
    std::vector<int> all(photographs->count());
    std::iota(all.begin(), all.end(), 0);
    const std::shared_ptr<const ImageSet> controls = subsetOf(photographs, thinned(all, picturesInControl));

    const CalibratedNetwork b = calibrated(setup.settings, setup.learning);
    Baselines baselines{.key = baselinesKey(setup, picture),
                        .ofB = b.baseline,
                        .control = compareOver(*controls, b, b, *bundledImages(), job)};
    if (setup.pinned) {
        const CalibratedNetwork a = calibrated(*setup.pinned, setup.learningOfPinned());
        baselines.ofA = a.baseline;
        baselines.controlOfPair = compareOver(*controls, a, b, *bundledImages(), job);
    }
    return std::make_shared<const Baselines>(std::move(baselines));
}

std::string sweepKey(const Setup& setup, const Selection& selection, const QStringList& gallery)
{
    if (whyNoHardware(setup.settings))
        return topologyKey(setup.settings);
    // Loading one of the designs does not change the sweep.
    const std::vector<SweepAxis> axes = axesOf(selection, setup.settings);
    const Settings first = designAt(setup.settings, axes, {axes.front().values.front(), axes.back().values.front()});
    return phaseKey(withoutDrawing(first), Phase::Stimulus, Phase::Hardware) +
           (selection.firstSweep + selection.secondSweep).toStdString() + sourcesKey(setup.learning, gallery);
}

std::shared_ptr<const DesignSpace> sweepSelection(const Setup& setup, const Selection& selection,
                                                  const QStringList& gallery,
                                                  const std::optional<LabelledImages>& classes, int mostImages,
                                                  const Job& job)
{
    const Testbed testbed = classes ? testbedOf(setup, *classes, mostImages) : testbedOf(setup, gallery, mostImages);
    return std::make_shared<const DesignSpace>(
        sweepDesigns(setup.settings, axesOf(selection, setup.settings), testbed, job));
}

std::optional<LabelledImages> sweptClasses(const Selection& selection, const std::shared_ptr<const ClassSet>& own)
{
    if (!selection.sweepsAccuracy)
        return {};
    return (own ? own : bundledClasses())->labelled();
}

DesignPoint narrowestFor(const Setup& setup, const QStringList& gallery, int mostImages, double leastAgreement,
                         const Job& job)
{
    const Testbed testbed = testbedOf(setup, gallery, mostImages);
    return WidthSearch(setup.settings, testbed, job).narrowest(leastAgreement, job);
}

SafeDesign narrowestKeeping(double mostLoss, const Setup& setup, const LabelledImages& classes, const Job& job)
{
    return narrowestWithin(mostLoss, withoutStimulus(setup.settings), classes, testbedOf(setup, classes, 0), job);
}

std::shared_ptr<const Model> keptDictionary(const Setup& setup)
{
    return setup.learning.model && !setup.learning.model->cutFromExamples ? setup.learning.model : nullptr;
}

std::shared_ptr<const Assessment> assessClasses(const Setup& setup, bool retrainB,
                                                const std::shared_ptr<const ClassSet>& classes, const Job& job)
{
    const LabelledImages data = classes->labelled();
    Assessment assessment{classes, usualProtocol(data), {{withoutStimulus(setup.pinned.value_or(setup.settings))}}, {}};
    if (setup.pinned)
        assessment.variants.push_back({withoutStimulus(setup.settings), retrainB});
    assessment.protocol.countsClips =
        std::ranges::any_of(assessment.variants, &Settings::seesMotion, &Variant::settings);
    const Splits splits = drawSplits(data, assessment.protocol, setup.settings.seed);
    assessment.dictionaryImages = splits.front().dictionaryImages;
    assessment.evaluations = evaluate(data, splits, assessment.variants, keptDictionary(setup), openDistanceStore, job);
    return std::make_shared<const Assessment>(std::move(assessment));
}

} // namespace hmax
