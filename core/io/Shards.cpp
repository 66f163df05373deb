#include "core/io/Shards.h"

#include "core/base/Limits.h"
#include "core/base/Naming.h"
#include "core/io/Json.h"
#include "core/io/Npy.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace hmax {
namespace {

struct StoredShard {
    std::string path;
    int index = 0;
    int count = 0;
    ImageList images;
    std::vector<std::string> columns;
    Json inputs; ///< Of its record.
    Json origin; ///< All the rest of its manifest, which is the same in every shard of a run.
};

StoredShard readShard(const std::string& path)
{
    const std::string bytes = readFile(path + ".json", 1 << 30);
    Json manifest = naming(path + ".json", [&] { return parseJsonObject(bytes); });
    const Text notAShard = Text("It is not a shard that this version of hmax features --shard wrote.");
    try {
        if (manifest.at("format_version").get<int>() > manifestVersion)
            throw FileError(path, notAShard);
        StoredShard shard{path,
                          manifest.at("shard").at("index"),
                          manifest["shard"].at("count"),
                          {manifest.at("images")},
                          manifest.at("columns"),
                          {},
                          {}};
        for (const Json& file : manifest.at("skipped"))
            shard.images.skipped.push_back(
                {file.at("path"), Text::verbatim(file.at("reason").get<std::string>()), file.at("damaged")});
        for (const char* own : {"images", "columns", "skipped", "unknown_values"})
            manifest.erase(own);
        manifest["shard"].erase("index");
        if (manifest.contains("record")) {
            shard.inputs = std::exchange(manifest["record"].at("inputs"), Json::object());
            manifest["record"].erase("unknown_units");
        }
        shard.origin = std::move(manifest);
        return shard;
    } catch (const Json::exception&) {
        throw FileError(path, notAShard);
    }
}

void checkSameRun(const StoredShard& shard, const StoredShard& first)
{
    const auto differs = [&](const char* member) {
        return shard.origin.value(member, Json()) != first.origin.value(member, Json());
    };
    for (const char* member : {"format_version", "settings", "layer"}) {
        if (differs(member))
            throw FileError(shard.path, Text("Its “%1” differs from that of %2.").arg(member).arg(first.path));
    }
    if (differs("shard"))
        throw FileError(
            shard.path,
            Text("It is cut from another list of images, or into another number of shards, than %1.").arg(first.path));
    if (shard.origin != first.origin)
        throw FileError(shard.path, Text("Its dictionary or calibration differs from that of %1.").arg(first.path));
}

std::map<int, StoredShard> readShards(const std::vector<std::string>& paths)
{
    const StoredShard first = readShard(paths.front());
    std::map<int, StoredShard> shards;
    for (const std::string& path : paths) {
        const StoredShard shard = readShard(path);
        checkSameRun(shard, first);
        if (!shards.try_emplace(shard.index, shard).second)
            throw FileError(path, Text("Shard %1 is given twice.").arg(shard.index));
    }
    for (int index = 1; index <= first.count; ++index) {
        if (!shards.contains(index))
            throw Error(Text("Shard %1 of %2 is missing.").arg(index).arg(first.count));
    }
    return shards;
}

void readRows(const StoredShard& shard, FeatureTable& table, int firstRow)
{
    const size_t columns = table.columns.size();
    const NumericArray array = readNpyArray(shard.path, limits::featureValues);
    if (array.shape != std::vector{shard.images.paths.size(), columns} || array.transposed)
        throw Error(Text("It is not a .npy file of the %1 × %2 values that its manifest lists.")
                        .arg(shard.images.paths.size())
                        .arg(columns));
    const auto needsDouble = [](double value) { return !std::isnan(value) && value != float(value); };
    if (table.exact.empty() && std::ranges::any_of(array.values, needsDouble)) {
        for (int row = 0; row < table.values.rows(); ++row)
            table.exact.insert(table.exact.end(), table.values[row].begin(), table.values[row].end());
    }
    for (size_t row = 0; row < array.shape[0]; ++row)
        std::copy_n(&array.values[row * columns], columns, table.values[firstRow + int(row)].begin());
    if (!table.exact.empty())
        std::ranges::copy(array.values, &table.exact[firstRow * columns]);
}

} // namespace

FeatureTable mergeShards(const std::vector<std::string>& paths)
{
    const std::map<int, StoredShard> shards = readShards(paths);
    FeatureTable table;
    for (const auto& [index, shard] : shards) {
        if (table.columns.empty())
            table.columns = shard.columns;
        if (!shard.images.paths.empty() && shard.columns != table.columns)
            throw FileError(shard.path, Text("Its columns differ from those of the shards before it."));
        std::ranges::copy(shard.images.paths, std::back_inserter(table.images.paths));
        std::ranges::copy(shard.images.skipped, std::back_inserter(table.images.skipped));
    }
    checkFeatureCount(table.images.paths.size(), table.columns.size());
    table.values = Matrix(int(table.images.paths.size()), int(table.columns.size()));
    Json origin = shards.begin()->second.origin;
    origin.erase("shard");
    int row = 0;
    for (const auto& [index, shard] : shards) {
        if (!shard.images.paths.empty())
            naming(shard.path, [&, &own = shard] { readRows(own, table, row); });
        row += int(shard.images.paths.size());
        if (shard.inputs.is_object())
            origin["record"]["inputs"].update(shard.inputs);
    }
    if (origin.contains("record"))
        origin["record"]["unknown_units"] = unknownColumns(table.values);
    table.origin = jsonText(origin);
    return table;
}

} // namespace hmax
