#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/io/FeatureFile.h"
#include "core/io/Shards.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

QList<QCommandLineOption> tableOptions()
{
    return {{"out", tr("A .npy, .csv or .mat file. FILE.json names its rows and columns."), "FILE"},
            layerOption(),
            orderOption()};
}

Outcome written(const std::string& path, const FeatureTable& table)
{
    const bool damaged = Invocation::tellSkipped(table.images.skipped);
    const std::optional<Text> unknownValues = table.unknownReport();
    if (unknownValues)
        Invocation::tell(translated(*unknownValues));
    QJsonObject summary = toJsonObject(writeTable(path, table));
    summary["out"] = toQt(path);
    summary["rows"] = table.values.rows();
    summary["features"] = table.values.cols();
    return {summary,
            tr("Wrote %1 × %2 values to %3, and their names to %3.json.\n")
                .arg(QString::number(table.values.rows()), QString::number(table.values.cols()), toQt(path)),
            !damaged && !(unknownValues && table.dissimilarities)};
}

Outcome extract(Invocation& call, TableRequest request)
{
    request.layers = call.layers(call.settings());
    request.path = call.required("out");
    request.otherInputs = call.optionFiles();
    ImageList images = call.images(call.operands());
    checkTablePath(request.path, call.inputs());
    const Network network = call.network(call.settings(), {request.layers});
    return written(request.path, extractTable(std::move(images), network, request, call.job(tr("Images"))));
}

Outcome writeFeatures(Invocation& call)
{
    const bool sharded = call.arguments().isSet("shard");
    return extract(call, {.shard = sharded ? std::optional(Shard::parse(call.required("shard"))) : std::nullopt});
}

Outcome writeDissimilarities(Invocation& call)
{
    return extract(call, {.dissimilarities = true});
}

Outcome merge(Invocation& call)
{
    const std::string path = call.required("out");
    for (const std::string& shard : call.operands())
        call.inputs().add(shard + ".json");
    checkTablePath(path, call.inputs());
    return written(path, mergeShards(call.operands()));
}

} // namespace

Command featuresCommand()
{
    return {"features",
            "PATH… --out FILE",
            1,
            -1,
            tr("Write one row of features for each image or frame."),
            tableOptions() << QCommandLineOption(
                "shard", tr("Do only part K of N, from 1. hmax merge joins .npy parts."), "K/N"),
            writeFeatures};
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
    return {"rdm",
            "PATH… --out FILE",
            1,
            -1,
            tr("Write the dissimilarity of every pair of images."),
            tableOptions() + metricOptions(),
            writeDissimilarities};
}

} // namespace hmax
