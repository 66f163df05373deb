#include "app/io/FeatureFile.h"

#include "app/io/Csv.h"
#include "app/io/Files.h"
#include "app/io/Mat.h"
#include "app/io/Npy.h"
#include "app/io/SettingsFile.h"
#include "widgets/Translation.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <charconv>
#include <cmath>
#include <map>

namespace hmax {
namespace {

constexpr int formatVersion = 1;

bool holdsDissimilarities(const FeatureTable& table)
{
    return table.columns == table.images.paths;
}

void writeCsv(QIODevice& file, const FeatureTable& table)
{
    const bool columnsAreImages = holdsDissimilarities(table);
    QByteArray line = "image";
    for (const QString& column : table.columns)
        line += ',' + (columnsAreImages ? csvField(column) : column.toUtf8());
    file.write(line + '\n');
    for (int row = 0; row < table.values.rows(); ++row) {
        line = csvField(table.images.paths[row]);
        for (const float value : table.values[row]) {
            std::array<char, 24> digits{};
            std::to_chars(digits.data(), digits.data() + digits.size() - 1, value);
            line.append(',').append(std::isnan(value) ? "NaN" : digits.data());
        }
        file.write(line + '\n');
    }
}

void writeMat(MatWriter& file, const FeatureTable& table, const QJsonObject& settings)
{
    const size_t rows = table.values.rows();
    const size_t columns = table.values.cols();
    std::vector<float> columnMajor(rows * columns);
    for (size_t row = 0; row < rows; ++row) {
        for (size_t column = 0; column < columns; ++column)
            columnMajor[column * rows + row] = table.values[int(row)][column];
    }
    file.add(holdsDissimilarities(table) ? "rdm" : "features", {rows, columns}, columnMajor);
    file.add("images", table.images.paths);
    file.add("columns", table.columns);
    file.add("settings", QString::fromUtf8(QJsonDocument(settings).toJson(QJsonDocument::Compact)));
}

QJsonObject readManifest(const QString& path)
{
    const QByteArray bytes = readFile(path + ".json", 1 << 30);
    QJsonObject manifest = naming(path + ".json", [&] { return parseJsonObject(bytes); });
    if (!manifest.contains("shard") || manifest["format_version"].toInt() > formatVersion)
        throw FileError(path, tr("It is not a shard that this version of hmax features --shard wrote."));
    return manifest;
}

/// The shards by their numbers.
std::map<int, std::pair<QString, QJsonObject>> readManifests(const QStringList& paths)
{
    const QJsonObject first = readManifest(paths.first());
    const int count = first["shard"]["count"].toInt();
    std::map<int, std::pair<QString, QJsonObject>> shards;
    for (const QString& path : paths) {
        const QJsonObject manifest = readManifest(path);
        for (const char* key : {"settings", "layer", "network_sha256"}) {
            if (manifest[key] != first[key])
                throw FileError(path, tr("Its “%1” differs from that of %2.").arg(key, paths.first()));
        }
        if (manifest["shard"]["count"].toInt() != count ||
            manifest["shard"]["list_sha256"] != first["shard"]["list_sha256"])
            throw FileError(path,
                            tr("It is cut from another list of images, or into another number of shards, than %1.")
                                .arg(paths.first()));
        if (!shards.try_emplace(manifest["shard"]["index"].toInt(), path, manifest).second)
            throw FileError(path, tr("Shard %1 is given twice.").arg(manifest["shard"]["index"].toInt()));
    }
    for (int index = 1; index <= count; ++index) {
        if (!shards.contains(index))
            throw Error(Text("Shard %1 of %2 is missing.").arg(index).arg(count));
    }
    return shards;
}

} // namespace

QJsonObject featureManifest(const Network& network, Stage layer)
{
    QJsonObject manifest{{"layer", nameOfLayer(layer)}, {"settings", toJson(network.settings)}};
    if (layer != Stage::C2)
        return manifest;
    manifest["c2_holds"] = c2Quantity(network.settings);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const PrototypeSet& set : network.dictionary->sets)
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(set.values.data()),
                                    qsizetype(set.values.size() * sizeof(float))));
    hash.addData(QByteArray::fromStdString(network.calibrationTitle));
    manifest["network_sha256"] = QString(hash.result().toHex());
    return manifest;
}

QJsonObject writeFeatures(const QString& path, const FeatureTable& table, QJsonObject manifest)
{
    const QString format = formatOf(path, {"npy", "csv", "mat"});
    manifest["format_version"] = formatVersion;
    manifest["images"] = QJsonArray::fromStringList(table.images.paths);
    manifest["skipped"] = toJson(table.images.skipped);
    manifest["columns"] = QJsonArray::fromStringList(table.columns);
    // The manifest takes its place only after the table has, so a failure leaves both earlier files as a pair.
    writeFile(path + ".json", [&](QIODevice& json) {
        json.write(QJsonDocument(manifest).toJson());
        flushOrThrow(json);
        if (format == "npy")
            writeNpy(path, table.values);
        else if (format == "csv")
            writeFile(path, [&](QIODevice& file) { writeCsv(file, table); });
        else
            MatWriter::write(path, [&](MatWriter& file) { writeMat(file, table, manifest["settings"].toObject()); });
    });
    return manifest;
}

Shard Shard::parse(const QString& text)
{
    const QRegularExpressionMatch parts = QRegularExpression(R"(^(\d{1,6})/(\d{1,6})$)").match(text);
    const Shard shard{parts.captured(1).toInt(), parts.captured(2).toInt()};
    if (shard.index < 1 || shard.index > shard.count)
        throw UsageError(Text("--shard cannot be “%1”. It takes K/N, with K from 1 to N.").arg(text.toStdString()));
    return shard;
}

ImageList Shard::cut(ImageList images, QJsonObject& manifest) const
{
    manifest["shard"] = QJsonObject{
        {"index", index},
        {"count", count},
        {"list_sha256",
         QString(QCryptographicHash::hash(images.paths.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex())}};
    const auto start = [&](int part) { return images.paths.size() * part / count; };
    images.paths = images.paths.mid(start(index - 1), start(index) - start(index - 1));
    if (index > 1)
        images.skipped.clear(); // The first shard reports what was passed over.
    return images;
}

std::pair<FeatureTable, QJsonObject> mergeShards(const QStringList& paths)
{
    const auto shards = readManifests(paths);
    FeatureTable table;
    for (const auto& [index, shard] : shards) {
        const auto& [path, manifest] = shard;
        const QStringList images = manifest["images"].toVariant().toStringList();
        const QStringList columns = manifest["columns"].toVariant().toStringList();
        if (table.columns.isEmpty())
            table.columns = columns;
        if (!images.isEmpty() && columns != table.columns)
            throw FileError(path, tr("Its columns differ from those of the shards before it."));
        table.images.paths += images;
        for (const auto& file : manifest["skipped"].toArray()) {
            const QJsonObject entry = file.toObject();
            table.images.skipped.push_back(
                {entry["path"].toString(), entry["reason"].toString(), entry["damaged"].toBool()});
        }
    }
    checkFeatureCount(table.images.paths.size(), table.columns.size());
    table.values = Matrix(int(table.images.paths.size()), int(table.columns.size()));
    int row = 0;
    for (const auto& [index, shard] : shards) {
        const int rows = int(shard.second["images"].toArray().size());
        if (rows > 0)
            readNpyRows(shard.first, table.values, {row, row + rows});
        row += rows;
    }
    QJsonObject manifest = shards.begin()->second.second;
    manifest.remove("shard");
    return {std::move(table), manifest};
}

} // namespace hmax
