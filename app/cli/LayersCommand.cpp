#include "app/cli/Command.h"
#include "app/io/Features.h"
#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "app/io/Npy.h"
#include "app/io/SettingsFile.h"
#include "widgets/Translation.h"

#include <QDir>
#include <QJsonArray>

namespace hmax {
namespace {

Layer kernelsOf(const FilterBank& bank)
{
    Layer kernels;
    for (int s = 0; s < int(bank.sizes.size()); ++s) {
        Stack& stack = kernels.emplace_back(Stack::image(bank.sizes[s], bank.sizes[s], bank.orientations));
        for (int plane = 0; plane < bank.orientations; ++plane)
            std::ranges::copy(bank.at(s, plane).taps, stack.plane(plane).begin());
    }
    return kernels;
}

/// Also removes the files of further scales that an earlier run left, which would pass for this run's.
void writeLayer(QDir& folder, const QString& name, const Layer& layer, QJsonArray& written)
{
    const auto fileName = [&](size_t scale) { return QString("%1_%2.npy").arg(name).arg(scale, 2, 10, QChar(u'0')); };
    for (size_t scale = 0; scale < layer.size(); ++scale) {
        const Stack& stack = layer[scale];
        std::vector<size_t> shape{size_t(stack.rows()), size_t(stack.cols())};
        if (name != "input")
            shape.insert(shape.begin(), stack.planes());
        writeNpy(folder.filePath(fileName(scale)), shape, stack.values());
        written.append(fileName(scale));
    }
    for (size_t scale = layer.size(); folder.remove(fileName(scale));)
        ++scale;
}

Outcome writeLayers(Invocation& call)
{
    QDir folder(call.required("out"));
    const QString path = call.arguments().positionalArguments().first();
    const LoadedImage image = readImage(path);
    if (!image.note.isEmpty())
        Invocation::tell(image.note);
    const Network network = call.network(call.settings());
    const Result result = naming(path, [&] { return runOnce(image.frame, network); });

    madeFolder(folder.path());
    QJsonArray written;
    writeLayer(folder, "input", *result.input, written);
    writeLayer(folder, "kernel", kernelsOf(network.filters->bank()), written);
    writeLayer(folder, "s1", *result.s1, written);
    writeLayer(folder, "c1", *result.c1, written);

    std::vector<float> places;
    for (const Match& match : result.matches->units) {
        for (const int index : {match.place.band, match.place.top, match.place.left})
            places.push_back(match.found() ? float(index) : unknown);
    }
    writeNpy(folder.filePath("c2.npy"), {result.c2->size()}, *result.c2);
    writeNpy(folder.filePath("places.npy"), {result.c2->size(), 3}, places);
    writeJsonFile(folder.filePath("settings.json"), toJson(call.settings()));
    for (const char* name : {"c2.npy", "places.npy", "settings.json"})
        written.append(name);

    const QString quantity = c2Quantity(call.settings());
    return {{{"out", folder.path()}, {"files", written}, {"c2_holds", quantity}},
            tr("Wrote %1 files to %2. c2.npy holds the %3 of each of %4 prototypes.\n")
                .arg(QString::number(written.size()), folder.path(), quantity, QString::number(result.c2->size()))};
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
