#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/analysis/FeatureRows.h"
#include "core/io/ImageFile.h"
#include "core/io/LayerFiles.h"
#include "core/layers/GlobalPoolLayer.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

Outcome writeLayers(Invocation& call)
{
    const std::string folder = call.required("out");
    const std::string path = call.operands().front();
    const LoadedImage image = readImage(path);
    if (image.note)
        Invocation::tell(translated(*image.note));
    const Network network = call.network(call.settings());
    const Result result = naming(path, [&] { return runOnce(image.frame, network); });
    call.recorded().unknownUnits = unknownFeatures(result);
    const std::vector<std::string> written = writeLayerFiles(folder, result, call.inputs());

    Outcome outcome{{{"out", toQt(folder)}, {"files", toJson(written)}},
                    tr("Wrote %1 files to %2.\n").arg(QString::number(written.size()), toQt(folder))};
    for (const int pool : network.settings.layersWith<GlobalPoolSettings>()) {
        const QString name = toQt(network.settings.layers[pool].name);
        const QString quantity = toQt(quantityOf(network.settings.of<GlobalPoolSettings>(pool)));
        outcome.json[name + "_holds"] = quantity;
        outcome.text +=
            tr("%1.npy holds the %2 of each of %3 units.\n").arg(name, quantity).arg(network.unitCount(pool));
    }
    return outcome;
}

} // namespace

Command layersCommand()
{
    return {"layers",
            "IMAGE --out DIR",
            1,
            1,
            tr("Write every layer of one image as NumPy files."),
            {{"out", tr("The folder to write to."), "DIR"}},
            writeLayers};
}

} // namespace hmax
