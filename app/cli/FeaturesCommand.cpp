#include "app/cli/Command.h"
#include "app/io/Features.h"
#include "app/io/Files.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

Stage layerNamed(const QString& name)
{
    const QHash<QString, Stage> layers{
        {"input", Stage::Input}, {"s1", Stage::S1}, {"c1", Stage::C1}, {"c2", Stage::C2}};
    if (!layers.contains(name))
        throw UsageError(Text("--layer cannot be “%1”. It takes input, s1, c1 or c2.").arg(name.toStdString()));
    return layers[name];
}

Outcome writeFeatureTable(Invocation& call)
{
    const QString path = call.required("out");
    const QString layerName = call.arguments().value("layer").toLower();
    const Stage layer = layerNamed(layerName);
    formatOf(path, {"npy", "csv", "mat"});
    checkWritable(path);

    const QStringList sources = call.arguments().positionalArguments();
    const Network network = call.network(call.settings(), {.dictionary = layer == Stage::C2});
    const FeatureTable table = extractFeatures(listImages(sources), network, layer, call.job(tr("Images")));
    const bool damaged = Invocation::tellSkipped(table.images);
    if (table.images.paths.isEmpty())
        throw FileError(sources.join(", "), tr("It holds no image that can be used."));

    QJsonObject summary = writeFeatures(path, table, network, layerName);
    summary.remove("columns");
    summary["out"] = path;
    summary["rows"] = table.images.paths.size();
    summary["features"] = table.columns.size();
    return {summary,
            tr("Wrote %1 images × %2 features to %3, and their names to %3.json.\n")
                .arg(QString::number(table.images.paths.size()), QString::number(table.columns.size()), path),
            !damaged};
}

} // namespace

Command featuresCommand()
{
    return {"features",
            "PATH… --out FILE",
            1,
            -1,
            tr("Write one row of features an image."),
            {{"out", tr("A .npy, .csv or .mat file. FILE.json names its rows and columns."), "FILE"},
             {"layer", tr("input, s1, c1 or c2."), "LAYER", "c2"}},
            writeFeatureTable};
}

} // namespace hmax
