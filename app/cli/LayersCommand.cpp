#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/analysis/FeatureRows.h"
#include "core/io/ImageFile.h"
#include "core/io/LayerFiles.h"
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
    const std::vector<std::string> written = writeLayerFiles(folder, result, call.inputs());

    const QString quantity = toQt(c2Quantity(call.settings()));
    return {{{"out", toQt(folder)}, {"files", toJson(written)}, {"c2_holds", quantity}},
            tr("Wrote %1 files to %2. c2.npy holds the %3 of each of %4 prototypes.\n")
                .arg(QString::number(written.size()), toQt(folder), quantity, QString::number(result.c2->size()))};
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
