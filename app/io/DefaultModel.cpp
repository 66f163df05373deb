#include "app/io/DefaultModel.h"

#include "app/io/Files.h"
#include "app/io/ImageList.h"
#include "app/io/ModelFile.h"
#include "core/kernels/Targets.h"
#include "core/settings/Presets.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hmax {

void recallDefaultModel(Learner& learner, const Settings& settings)
{
    const Preset& preset = nearestPreset(settings);
    if (stageKey(preset.settings, Stage::Input, Stage::Dictionary) !=
        stageKey(settings, Stage::Input, Stage::Dictionary))
        return;

    // Another build or another vector target may round differently, and must learn afresh.
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const QString stem =
        QString("%1.%2.%3.")
            .arg(program.fileName(), QString::fromUtf8(preset.name), QString::fromStdString(kernels::currentTarget()));
    QDir folder(cacheFolder());
    const QString path = folder.filePath(stem + QString::number(program.lastModified().toMSecsSinceEpoch()) + ".mat");
    try {
        const std::shared_ptr<const Model> stored = readModel(path);
        if (stored->settings == preset.settings && stored->c1Calibration)
            return learner.recall(*stored, *bundledImages());
    } catch (const Error&) {
        // Not there yet, or damaged: it is learnt below.
    }

    const Model model = learner.network(preset.settings, {bundledImages()}, {.c1Calibration = true}).model();

    for (const QString& outdated : folder.entryList({stem + "*.mat"}, QDir::Files))
        folder.remove(outdated);
    try {
        writeModel(path, model);
    } catch (const Error&) {
        // Without a cache folder the next start only takes a little longer.
    }
}

} // namespace hmax
