#include "core/io/FeatureFile.h"

#include "core/base/Hash.h"
#include "core/io/Csv.h"
#include "core/io/Json.h"
#include "core/io/Mat.h"
#include "core/io/Npy.h"
#include "core/io/Record.h"
#include "core/io/SettingsFile.h"
#include "core/layers/GlobalPoolLayer.h"
#include "core/similarity/LayerMatrix.h"

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace hmax {
namespace {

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

/// With `allDigits`, a value times its scale is the integer code, even when it is read in double precision.
void writeCsv(OutputFile& file, const FeatureTable& table, bool allDigits)
{
    std::string line = "image";
    for (const std::string& column : table.columns)
        line += ',' + (table.dissimilarities ? csvField(column) : column);
    file.write(line + '\n');
    for (int row = 0; row < table.values.rows(); ++row) {
        line = csvField(table.images.paths[row]);
        for (int column = 0; column < table.values.cols(); ++column) {
            const float value = table.values[row][column];
            std::array<char, 32> digits{};
            if (allDigits)
                std::to_chars(digits.data(), &digits.back(), table.at(row, column));
            else
                std::to_chars(digits.data(), &digits.back(), value);
            line.append(",").append(std::isnan(value) ? "NaN" : digits.data());
        }
        file.write(line + '\n');
    }
}

template <class Value>
std::vector<Value> columnMajor(const FeatureTable& table)
{
    const size_t rows = table.values.rows();
    std::vector<Value> values(rows * table.values.cols());
    for (size_t row = 0; row < rows; ++row) {
        for (int column = 0; column < table.values.cols(); ++column)
            values[column * rows + row] = Value(table.at(int(row), column));
    }
    return values;
}

void writeMat(MatWriter& file, const FeatureTable& table, const Json& manifest)
{
    const std::string name = table.dissimilarities ? "rdm" : "features";
    const std::vector<size_t> shape{size_t(table.values.rows()), size_t(table.values.cols())};
    if (table.exact.empty())
        file.add(name, shape, columnMajor<float>(table));
    else
        file.add(name, MatArray{shape, columnMajor<double>(table)});
    file.add("images", table.images.paths);
    file.add("columns", table.columns);
    file.add("settings", manifest["settings"].dump());
    file.add("record", jsonText(manifest.value("record", Json::object())));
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
    const auto checkWidth = [&](size_t width) { checkTableSize(request.path, paths.size(), width); };
    const std::shared_ptr<ImageSet> set = imageSet(paths, {});
    set->names = paths;
    if (request.dissimilarities)
        checkWidth(paths.size());
    FeatureRows rows = request.dissimilarities
                           ? layerMatrix(*set, network, layers, job)
                           : extractRows(*set, network, {.layers = layers, .checkWidth = checkWidth}, job);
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
    Recorded recorded{.settings = settings, .network = network, .unknownUnits = rows.unknownUnits};
    recorded.inputs = request.otherInputs;
    std::ranges::copy(paths, std::back_inserter(recorded.inputs));
    if (request.dissimilarities)
        recorded.laterPhases = {Phase::Similarity};
    if (!request.path.empty())
        origin["record"] = Json::parse(recordText(recorded, job));
    return {.images = std::move(images),
            .columns = std::move(columns),
            .values = std::move(rows.values),
            .exact = std::move(rows.exact),
            .dissimilarities = request.dissimilarities,
            .origin = jsonText(origin)};
}

std::string writeTable(const std::string& path, const FeatureTable& table)
{
    const std::string format = tableFormat(path);
    checkTableSize(path, table.values.rows(), table.values.cols());
    Json manifest = Json::parse(table.origin);
    manifest["format_version"] = manifestVersion;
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
    if (format == "mat")
        MatWriter::write(values, [&](MatWriter& file) { writeMat(file, table, manifest); });
    else if (format == "csv")
        writeCsv(values, table, manifest["settings"].value("datapath.integer", false) && !table.dissimilarities);
    else if (table.exact.empty())
        writeNpy(values, table.values);
    else
        values.write(toNpy({size_t(table.values.rows()), size_t(table.values.cols())}, table.exact));
    values.finish();
    writeFile(path + ".json", jsonText(manifest));
    values.commit();
    return summary;
}

} // namespace hmax
