#include "app/io/Features.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "app/io/Mat.h"
#include "app/io/Npy.h"
#include "app/io/SettingsFile.h"
#include "core/base/Parallel.h"
#include "widgets/Translation.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <charconv>
#include <cmath>
#include <mutex>

namespace hmax {
namespace {

const Layer& layerOf(const Result& result, Stage layer)
{
    return layer == Stage::Input ? *result.input : layer == Stage::S1 ? *result.s1 : *result.c1;
}

/// Such as "4×35×47 4×28×38": rows are comparable only if this is the same.
QString shapeOf(const Result& result, Stage layer)
{
    QStringList shapes;
    for (const Stack& stack : layer == Stage::C2 ? std::span<const Stack>() : layerOf(result, layer))
        shapes.append(QString("%1×%2×%3").arg(stack.planes()).arg(stack.rows()).arg(stack.cols()));
    return shapes.join(u' ');
}

QStringList columnNames(const Result& result, Stage layer)
{
    QStringList names;
    if (layer == Stage::C2) {
        for (const PrototypeSet& set : result.network.dictionary->sets) {
            for (int i = 0; i < set.count(); ++i)
                names.append(QString("c2_%1_n%2_%3").arg(c2Quantity(result.settings())).arg(set.side).arg(i));
        }
        return names;
    }
    const QString prefix = layer == Stage::Input ? "input" : layer == Stage::S1 ? "s1" : "c1";
    int scale = 0;
    for (const Stack& stack : layerOf(result, layer)) {
        for (int plane = 0; plane < stack.planes(); ++plane) {
            const QString map = QString("%1_s%2_o%3_y").arg(prefix).arg(scale).arg(plane);
            for (size_t cell = 0; cell < stack.cells(); ++cell)
                names.append(map + QString::number(cell / stack.cols()) + "_x" + QString::number(cell % stack.cols()));
        }
        ++scale;
    }
    return names;
}

class Extraction {
public:
    Extraction(ImageList images, const Network& network, Stage layer, const Job& job)
        : m_network(network), m_layer(layer), m_job(job), m_paths(std::exchange(images.paths, {})),
          m_failures(m_paths.size()), m_table{std::move(images), {}, {}}
    {
    }

    FeatureTable run()
    {
        // The first usable image fixes the columns. If it is large, all threads share each image to bound memory.
        int next = 0;
        while (next < m_paths.size() && m_table.columns.isEmpty())
            extract(next++);
        if (m_s1Bytes > largeImageBytes) {
            while (next < m_paths.size())
                extract(next++);
        }
        parallelFor(int(m_paths.size()) - next, m_job, [&](int i) { extract(next + i); });

        const ptrdiff_t width = m_table.columns.size();
        for (int i = 0; i < m_paths.size(); ++i) {
            if (!m_failures[i].isEmpty()) {
                m_table.images.skipped.push_back({m_paths[i], m_failures[i], true});
                continue;
            }
            if (m_table.images.paths.size() != i)
                std::copy_n(m_table.values.begin() + i * width, width,
                            m_table.values.begin() + m_table.images.paths.size() * width);
            m_table.images.paths.append(m_paths[i]);
        }
        m_table.values.resize(m_table.images.paths.size() * width);
        return std::move(m_table);
    }

private:
    static constexpr size_t largeImageBytes = size_t(128) << 20;

    void extract(int index)
    {
        try {
            store(index, runOnce(readImage(m_paths[index]).frame, m_network, m_layer, m_job));
        } catch (const FileError& failure) {
            m_failures[index] = failure.cause();
        } catch (const Error& failure) {
            m_failures[index] = describe(failure);
        }
        m_job.report(++m_done, int(m_paths.size()));
    }

    void store(int index, const Result& result)
    {
        if (m_table.columns.isEmpty()) {
            m_shape = shapeOf(result, m_layer);
            m_s1Bytes = result.s1.value ? byteSize(*result.s1) : 0;
            m_table.columns = columnNames(result, m_layer);
            m_table.values.resize(size_t(m_paths.size()) * m_table.columns.size());
        }
        if (shapeOf(result, m_layer) != m_shape)
            throw Error(Text(
                "Its maps have another shape than the first image's. Use input.resize=square to make them equal."));
        auto row = m_table.values.begin() + index * m_table.columns.size();
        if (m_layer == Stage::C2) {
            std::ranges::copy(*result.c2, row);
            return;
        }
        for (const Stack& stack : layerOf(result, m_layer))
            row = std::ranges::copy(stack.values(), row).out;
    }

    const Network& m_network;
    Stage m_layer;
    const Job& m_job;
    const QStringList m_paths;
    std::vector<QString> m_failures;
    FeatureTable m_table;
    QString m_shape;
    size_t m_s1Bytes = 0;
    std::atomic<int> m_done = 0;
};

void writeCsv(QIODevice& file, const FeatureTable& table)
{
    file.write("image," + table.columns.join(u',').toUtf8() + '\n');
    auto value = table.values.begin();
    for (const QString& image : table.images.paths) {
        QByteArray line = csvField(image);
        for (const auto end = value + table.columns.size(); value != end; ++value) {
            std::array<char, 24> digits{};
            std::to_chars(digits.data(), digits.data() + digits.size() - 1, *value);
            line.append(',').append(std::isnan(*value) ? "NaN" : digits.data());
        }
        file.write(line + '\n');
    }
}

void writeMat(MatWriter& file, const FeatureTable& table, const QJsonObject& settings)
{
    const size_t rows = table.images.paths.size();
    const size_t columns = table.columns.size();
    std::vector<float> columnMajor(table.values.size());
    for (size_t i = 0; i < columnMajor.size(); ++i)
        columnMajor[i % columns * rows + i / columns] = table.values[i];
    file.add("features", {rows, columns}, columnMajor);
    file.add("images", table.images.paths);
    file.add("columns", table.columns);
    file.add("settings", QString::fromUtf8(QJsonDocument(settings).toJson(QJsonDocument::Compact)));
}

} // namespace

FeatureTable extractFeatures(ImageList images, const Network& network, Stage layer, const Job& job)
{
    return Extraction(std::move(images), network, layer, job).run();
}

QString c2Quantity(const Settings& settings)
{
    return settings.c2.levels > 0 ? "level" : QString::fromStdString(parameter("c2.output").get(settings));
}

QByteArray csvField(const QString& text)
{
    const bool formula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
    return '"' + QString((formula ? "'" : "") + text).replace(u'"', "\"\"").toUtf8() + '"';
}

QJsonObject writeFeatures(const QString& path, const FeatureTable& table, const Network& network,
                          const QString& layerName)
{
    const QJsonObject settings = toJson(network.settings);
    const QString format = formatOf(path, {"npy", "csv", "mat"});
    if (format == "npy")
        writeNpy(path, {size_t(table.images.paths.size()), size_t(table.columns.size())}, table.values);
    else if (format == "csv")
        writeFile(path, [&](QIODevice& file) { writeCsv(file, table); });
    else
        MatWriter::write(path, [&](MatWriter& file) { writeMat(file, table, settings); });

    QJsonArray skipped;
    for (const SkippedFile& file : table.images.skipped)
        skipped.append(QJsonObject{{"path", file.path}, {"reason", file.reason}, {"damaged", file.damaged}});
    QJsonObject manifest{{"format_version", 1},
                         {"layer", layerName},
                         {"images", QJsonArray::fromStringList(table.images.paths)},
                         {"skipped", skipped},
                         {"columns", QJsonArray::fromStringList(table.columns)},
                         {"settings", settings}};
    if (layerName == "c2")
        manifest["c2_holds"] = c2Quantity(network.settings);
    writeJsonFile(path + ".json", manifest);
    return manifest;
}

} // namespace hmax
