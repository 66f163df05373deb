#include "core/io/FeatureFile.h"

#include "core/base/Hash.h"
#include "core/io/Csv.h"
#include "core/io/Json.h"
#include "core/io/Mat.h"
#include "core/io/Npy.h"
#include "core/io/SettingsFile.h"
#include "core/layers/GlobalPoolLayer.h"

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace hmax {
namespace {

constexpr int formatVersion = 2;

std::string tableFormat(const std::string& path)
{
    return formatOf(path, {"npy", "csv", "mat"});
}

void checkTableSize(const std::string& path, size_t rows, size_t columns)
{
    if (suffixOf(path) == "mat" && rows * columns * sizeof(float) > MatWriter::mostBytes)
        throw FileError(path,
                        Text("A table of %1 × %2 values passes the 2 GiB that a MAT file holds. Write .npy instead.")
                            .arg(rows)
                            .arg(columns));
}

size_t unknownCount(const Matrix& values)
{
    size_t count = 0;
    for (int row = 0; row < values.rows(); ++row)
        count += std::ranges::count_if(values[row], [](float value) { return std::isnan(value); });
    return count;
}

void writeCsv(OutputFile& file, const FeatureTable& table)
{
    std::string line = "image";
    for (const std::string& column : table.columns)
        line += ',' + (table.dissimilarities ? csvField(column) : column);
    file.write(line + '\n');
    for (int row = 0; row < table.values.rows(); ++row) {
        line = csvField(table.images.paths[row]);
        for (const float value : table.values[row]) {
            std::array<char, 24> digits{};
            std::to_chars(digits.data(), digits.data() + digits.size() - 1, value);
            line.append(",").append(std::isnan(value) ? "NaN" : digits.data());
        }
        file.write(line + '\n');
    }
}

void writeMat(MatWriter& file, const FeatureTable& table, const Json& settings)
{
    const size_t rows = table.values.rows();
    const size_t columns = table.values.cols();
    std::vector<float> columnMajor(rows * columns);
    for (size_t row = 0; row < rows; ++row) {
        for (size_t column = 0; column < columns; ++column)
            columnMajor[column * rows + row] = table.values[int(row)][column];
    }
    file.add(table.dissimilarities ? "rdm" : "features", {rows, columns}, columnMajor);
    file.add("images", table.images.paths);
    file.add("columns", table.columns);
    file.add("settings", settings.dump());
}

/// Cuts the list down to the shard, and returns what the manifest says of that.
Json cutShard(ImageList& images, const Shard& shard)
{
    const std::vector<std::string> all = std::exchange(images.paths, {});
    const auto start = [&](int part) { return all.begin() + ptrdiff_t(all.size()) * part / shard.count; };
    images.paths.assign(start(shard.index - 1), start(shard.index));
    if (shard.index > 1)
        images.skipped.clear(); // The first shard reports what was passed over.
    return {{"index", shard.index}, {"count", shard.count}, {"list_hash", Hash().add(joined(all, "\n")).digits()}};
}

struct StoredShard {
    std::string path;
    int index = 0;
    int count = 0;
    ImageList images;
    std::vector<std::string> columns;
    Json origin; ///< All the rest of its manifest, which is the same in every shard of a run.
};

StoredShard readShard(const std::string& path)
{
    const std::string bytes = readFile(path + ".json", 1 << 30);
    Json manifest = naming(path + ".json", [&] { return parseJsonObject(bytes); });
    const Text notAShard("It is not a shard that this version of hmax features --shard wrote.");
    try {
        if (manifest.at("format_version").get<int>() > formatVersion)
            throw FileError(path, notAShard);
        StoredShard shard{path,
                          manifest.at("shard").at("index"),
                          manifest["shard"].at("count"),
                          {manifest.at("images")},
                          manifest.at("columns"),
                          {}};
        for (const Json& file : manifest.at("skipped"))
            shard.images.skipped.push_back(
                {file.at("path"), Text::verbatim(file.at("reason").get<std::string>()), file.at("damaged")});
        for (const char* own : {"images", "columns", "skipped", "unknown_values"})
            manifest.erase(own);
        manifest["shard"].erase("index");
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

} // namespace

std::optional<Text> FeatureTable::unknownReport() const
{
    const size_t count = unknownCount(values);
    if (count == 0)
        return {};
    if (dissimilarities)
        return Text("%1 pairs of images have no correlation and are NaN, since an image is blank at this layer.")
            .arg(count / 2);
    return Text("%1 of the %2 values are NaN: units that do not fit their image.")
        .arg(count)
        .arg(size_t(values.rows()) * values.cols());
}

Shard Shard::parse(const std::string& text)
{
    Shard shard{0, 0};
    const char* end = text.data() + text.size();
    const char* slash = std::from_chars(text.data(), end, shard.index).ptr;
    const bool whole = *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
    if (!whole || shard.index < 1 || shard.index > shard.count)
        throw UsageError(Text("--shard cannot be “%1”. It takes K/N, with K from 1 to N.").arg(text));
    return shard;
}

void checkTablePath(const std::string& path, const InputFiles& inputs)
{
    tableFormat(path);
    inputs.checkOutput(path);
    inputs.checkOutput(path + ".json");
}

FeatureTable extractTable(ImageList images, const Network& network, const TableRequest& request, const Job& job)
{
    if (images.paths.empty())
        throw Error(Text("There are no images."));
    const Settings& settings = network.settings;
    const LayerNames layers = request.layers.empty() ? featureLayers(settings) : request.layers;
    Json origin{{"layer", joined(layers, ",")},
                {"settings", Json::parse(toJsonText(network.settings))},
                {"learnt_hash", network.learntHash()}};
    for (const std::string& layer : layers) {
        if (const auto* pool = settings.layers[settings.indexOf(layer)].find<GlobalPoolSettings>())
            origin[layer + "_holds"] = quantityOf(*pool);
    }
    if (request.shard)
        origin["shard"] = cutShard(images, *request.shard);

    const std::vector<std::string> paths = std::exchange(images.paths, {});
    const auto checkWidth = [&](size_t width) {
        checkTableSize(request.path, paths.size(), request.dissimilarities ? paths.size() : width);
    };
    const std::shared_ptr<ImageSet> set = imageSet(paths, {});
    set->names = paths;
    FeatureRows rows = extractRows(
        *set, network, {.layers = layers, .dissimilarities = request.dissimilarities, .checkWidth = checkWidth}, job);
    for (const int image : rows.images)
        images.paths.push_back(paths[image]);
    for (const auto& [image, cause] : rows.failures)
        images.skipped.push_back({paths[image], cause, true});

    const size_t count = images.paths.size();
    if (count == 0 && !request.shard)
        throw images.nothingUsable();
    if (request.dissimilarities && count > 1 && unknownCount(rows.values) == count * (count - 1))
        throw Error(Text("No pair of images has a correlation, since they are blank at this layer."));
    std::vector<std::string> columns = request.dissimilarities ? images.paths : std::move(rows.columns);
    return {std::move(images), std::move(columns), std::move(rows.values), request.dissimilarities, origin.dump()};
}

std::string writeTable(const std::string& path, const FeatureTable& table)
{
    const std::string format = tableFormat(path);
    checkTableSize(path, table.values.rows(), table.values.cols());
    Json manifest = Json::parse(table.origin);
    manifest["format_version"] = formatVersion;
    manifest["images"] = table.images.paths;
    manifest["unknown_values"] = unknownCount(table.values);
    manifest["skipped"] = Json::array();
    for (const SkippedFile& file : table.images.skipped)
        manifest["skipped"].push_back(
            {{"path", file.path}, {"reason", file.reason.english()}, {"damaged", file.damaged}});
    std::string summary = jsonText(manifest);
    manifest["columns"] = table.columns;

    // Neither takes its place until both are on the disk, so a failure leaves the earlier files as a pair.
    OutputFile values(path);
    if (format == "npy")
        writeNpy(values, table.values);
    else if (format == "csv")
        writeCsv(values, table);
    else
        MatWriter::write(values, [&](MatWriter& file) { writeMat(file, table, manifest["settings"]); });
    values.finish();
    writeFile(path + ".json", jsonText(manifest));
    values.commit();
    return summary;
}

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
    Span rows;
    for (const auto& [index, shard] : shards) {
        rows = {rows.end, rows.end + int(shard.images.paths.size())};
        if (rows.size() > 0)
            readNpyRows(shard.path, table.values, rows);
    }
    Json origin = shards.begin()->second.origin;
    origin.erase("shard");
    table.origin = origin.dump();
    return table;
}

} // namespace hmax
