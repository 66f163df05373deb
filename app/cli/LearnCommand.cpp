#include "app/cli/Command.h"
#include "app/io/Files.h"
#include "app/io/ModelFile.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

Outcome learn(Invocation& call)
{
    const QString path = call.required("out");
    formatOf(path, {"mat"});
    checkWritable(path);
    const QStringList sources = call.arguments().positionalArguments();
    ImageList images = listImages(sources);
    const qsizetype found = images.paths.size();
    Knowledge& knowledge = call.knowledge();
    knowledge.images = readableImages(images, sources.join(", "), call.job(tr("Reading")));
    const bool damaged = Invocation::tellSkipped(images);
    if (found > ImageSet::mostUsed)
        Invocation::tell(tr("Learning from %1 of the %2 images, spread evenly.").arg(ImageSet::mostUsed).arg(found));
    if (!knowledge.calibrationImages && knowledge.model)
        knowledge.calibrationImages = knowledge.images; // The model's dictionary is kept, and calibrated anew.

    const Network network = call.network(call.settings(), {.c1Calibration = true, .c2Calibration = true});
    writeModel(path, network.model());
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
