#include "app/cli/Command.h"
#include "app/io/FeatureFile.h"
#include "app/io/Files.h"
#include "app/io/StimulusList.h"

#include "widgets/Translation.h"

namespace hmax {
namespace {

QList<QCommandLineOption> tableOptions()
{
    return {{"out", tr("A .npy, .csv or .mat file. FILE.json names its rows and columns."), "FILE"},
            {"layer", tr("input, s1, c1 or c2."), "LAYER", "c2"},
            {"order", tr("Take the images that this list names, in its order."), "LIST.csv"}};
}

QString tablePath(const Invocation& call)
{
    QString path = call.required("out");
    formatOf(path, {"npy", "csv", "mat"});
    checkWritable(path);
    return path;
}

ImageList listedImages(const Invocation& call)
{
    ImageList images = listImages(call.arguments().positionalArguments());
    return call.arguments().isSet("order") ? inListedOrder(std::move(images), call.arguments().value("order")) : images;
}

Outcome written(const QString& path, const FeatureTable& table, const QJsonObject& manifest, bool damaged)
{
    QJsonObject summary = writeFeatures(path, table, manifest);
    summary.remove("columns");
    summary["out"] = path;
    summary["rows"] = table.values.rows();
    summary["features"] = table.values.cols();
    return {summary,
            tr("Wrote %1 × %2 values to %3, and their names to %3.json.\n")
                .arg(QString::number(table.values.rows()), QString::number(table.values.cols()), path),
            !damaged};
}

Outcome writeFeatureTable(Invocation& call)
{
    const Stage layer = layerNamed(call.arguments().value("layer"));
    const QString path = tablePath(call);
    const std::optional<Shard> shard =
        call.arguments().isSet("shard") ? std::optional(Shard::parse(call.arguments().value("shard"))) : std::nullopt;

    ImageList images = listedImages(call);
    const bool any = !images.paths.isEmpty();
    const Network network = call.network(call.settings(), {.dictionary = layer == Stage::C2});
    QJsonObject manifest = featureManifest(network, layer);
    const FeatureTable table = extractFeatures(shard ? shard->cut(std::move(images), manifest) : std::move(images),
                                               network, layer, call.job(tr("Images")));
    const bool damaged = Invocation::tellSkipped(table.images);
    if (!shard || !any)
        requireRows(table, call.arguments().positionalArguments());
    return written(path, table, manifest, damaged);
}

Outcome merge(Invocation& call)
{
    const QString path = tablePath(call);
    const auto [table, manifest] = mergeShards(call.arguments().positionalArguments());
    return written(path, table, manifest, Invocation::tellSkipped(table.images));
}

Outcome writeDissimilarities(Invocation& call)
{
    const Stage layer = layerNamed(call.arguments().value("layer"));
    const QString path = tablePath(call);
    const ImageList images = listedImages(call);
    const Network network = call.network(call.settings(), {.dictionary = layer == Stage::C2});
    const FeatureTable table = extractDissimilarities(images, network, layer, call.job(tr("Images")));
    const bool damaged = Invocation::tellSkipped(table.images);
    requireRows(table, call.arguments().positionalArguments());
    return written(path, table, featureManifest(network, layer), damaged);
}

} // namespace

Command featuresCommand()
{
    return {"features",
            "PATH… --out FILE",
            1,
            -1,
            tr("Write one row of features an image."),
            tableOptions() << QCommandLineOption(
                "shard", tr("Do only part K of N, from 1. hmax merge joins .npy parts."), "K/N"),
            writeFeatureTable};
}

Command mergeCommand()
{
    return {"merge",
            "SHARD.npy… --out FILE",
            1,
            -1,
            tr("Join the shards of one run of hmax features."),
            {tableOptions().first()},
            merge};
}

Command rdmCommand()
{
    return {"rdm",          "PATH… --out FILE",  1, -1, tr("Write 1 − Pearson correlation for every pair of images."),
            tableOptions(), writeDissimilarities};
}

} // namespace hmax
