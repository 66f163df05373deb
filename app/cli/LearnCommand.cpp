#include "app/cli/Command.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

/// A calibration is of no use with a dictionary from other filters.
void checkKeepable(const Model& given, const Settings& settings)
{
    checkFit(given, settings);
    const Settings learnt = given.provenance.settings.value_or(settings);
    const std::vector<const Parameter*> stale = staleSettings(given, settings);
    for (const Parameter* row : differences(learnt, settings)) {
        if (row->phase == Phase::Dictionary || std::ranges::count(stale, row) > 0)
            throw UsageError(Text("The dictionary in %1 was learnt with %2=%3. Leave out --model to learn a new one.")
                                 .arg(given.title)
                                 .arg(row->key)
                                 .arg(row->get(learnt)));
    }
}

void keepClassifier(const Model& given, Model& learnt)
{
    const Settings& settings = *learnt.settings;
    const auto isCalibrated = [](const LayerSpec& layer) {
        return layer.kind->learns != Learns::Dictionary && layer.kind->usesLearnt &&
               layer.kind->usesLearnt(layer.settings);
    };
    if (std::ranges::any_of(settings.layers, isCalibrated) || classifierMisfit(given, settings))
        return Invocation::tell(
            tr("The classifier is left out, since its features have changed. Run hmax train again."));
    learnt.classifier = given.classifier;
    learnt.cutFromExamples = given.cutFromExamples;
}

Outcome learn(Invocation& call)
{
    call.refuseStimulus();
    ImageList images = call.images(call.operands());
    const std::string path = call.output("out", {"mat"});
    const size_t found = images.paths.size();
    LearningSource& learning = call.learning();
    if (learning.model)
        checkKeepable(*learning.model, call.settings());
    learning.images = readableImages(images, joined(call.operands(), ", "), call.job(tr("Reading")));
    const bool damaged = Invocation::tellSkipped(images.skipped);
    if (found > ImageSet::mostUsed)
        Invocation::tell(tr("Learning from %1 of the %2 images, spread evenly.").arg(ImageSet::mostUsed).arg(found));
    if (!learning.calibrationImages && learning.model)
        learning.calibrationImages = learning.images; // The model's dictionary is kept, and calibrated anew.

    const Network network = call.network(call.settings(), {.histograms = true, .distances = true});
    Model learnt = network.model();
    if (learning.model && learning.model->classifier)
        keepClassifier(*learning.model, learnt);
    writeModel(path, learnt);
    const int prototypes = network.prototypeCount();
    return {{{"out", toQt(path)}, {"prototypes", prototypes}, {"images", int(images.paths.size())}},
            tr("Wrote %1 prototypes and their calibration, from %2 images, to %3.\n")
                .arg(QString::number(prototypes), QString::number(images.paths.size()), toQt(path)),
            !damaged};
}

} // namespace

Command learnCommand()
{
    return {"learn",
            "PATH… --out MODEL.mat",
            1,
            -1,
            tr("Learn a dictionary and its calibration from images."),
            {{"out", tr("The model file to write."), "MODEL.mat"}},
            learn};
}

} // namespace hmax
