#include "app/cli/Command.h"
#include "app/io/Files.h"
#include "app/io/ModelFile.h"
#include "core/settings/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

/// A file has one set of settings, which must be true of the dictionary that it keeps.
void checkKeepable(const Model& given, const Settings& settings)
{
    for (const Parameter* row : differences(given.settings.value_or(settings), settings)) {
        if (row->stage > Stage::Input && row->stage <= Stage::Dictionary)
            throw UsageError(Text("The dictionary in %1 was learnt with %2=%3. Leave out --model to learn a new one.")
                                 .arg(given.title)
                                 .arg(row->key)
                                 .arg(row->get(*given.settings)));
    }
}

void keepClassifier(const Model& given, Model& learnt)
{
    const Settings& settings = *learnt.settings;
    if (settings.c1.levels > 0 || settings.c2.levels > 0 || classifierMisfit(given, settings))
        return Invocation::tell(
            tr("The classifier is left out, since its features have changed. Run hmax train again."));
    learnt.classifier = given.classifier;
    learnt.cutFromExamples = given.cutFromExamples;
}

Outcome learn(Invocation& call)
{
    const QString path = call.required("out");
    formatOf(path, {"mat"});
    checkWritable(path);
    const QStringList sources = call.arguments().positionalArguments();
    ImageList images = listImages(sources);
    const qsizetype found = images.paths.size();
    Knowledge& knowledge = call.knowledge();
    if (knowledge.model)
        checkKeepable(*knowledge.model, call.settings());
    knowledge.images = readableImages(images, sources.join(", "), call.job(tr("Reading")));
    const bool damaged = Invocation::tellSkipped(images);
    if (found > ImageSet::mostUsed)
        Invocation::tell(tr("Learning from %1 of the %2 images, spread evenly.").arg(ImageSet::mostUsed).arg(found));
    if (!knowledge.calibrationImages && knowledge.model)
        knowledge.calibrationImages = knowledge.images; // The model's dictionary is kept, and calibrated anew.

    const Network network = call.network(call.settings(), {.c1Calibration = true, .c2Calibration = true});
    Model learnt = network.model();
    if (knowledge.model && knowledge.model->classifier)
        keepClassifier(*knowledge.model, learnt);
    writeModel(path, learnt);
    const int prototypes = network.dictionary->count();
    return {{{"out", path}, {"prototypes", prototypes}, {"images", images.paths.size()}},
            tr("Wrote %1 prototypes and their calibration, from %2 images, to %3.\n")
                .arg(QString::number(prototypes), QString::number(images.paths.size()), path),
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
