#include "app/io/Features.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "core/analysis/Dissimilarity.h"
#include "core/base/Parallel.h"
#include "widgets/Translation.h"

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
        const QString prefix = "c2_" + c2Quantity(result.settings());
        for (int grid = 1; grid <= result.settings().s2.regionGrid(); grid *= 2) {
            for (int cell = 0; cell < grid * grid; ++cell) {
                const QString region =
                    grid == 1 ? QString() : QString("_g%1_y%2_x%3").arg(grid).arg(cell / grid).arg(cell % grid);
                for (const PrototypeSet& set : result.network.dictionary->sets) {
                    for (int i = 0; i < set.count(); ++i)
                        names.append(prefix + QString("_n%1_%2").arg(set.side).arg(i) + region);
                }
            }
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
    Extraction(ImageList images, const Network& network, Stage layer, const Job& job, bool nameColumns)
        : m_nameColumns(nameColumns), m_network(network), m_layer(layer), m_job(job),
          m_paths(std::exchange(images.paths, {})), m_failures(m_paths.size()), m_table{std::move(images), {}, {}}
    {
    }

    FeatureTable run()
    {
        // The first usable image fixes the columns. If it is large, all threads share each image to bound memory.
        int next = 0;
        while (next < m_paths.size() && m_table.values.rows() == 0)
            extract(next++);
        if (m_s1Bytes > largeImageBytes) {
            while (next < m_paths.size())
                extract(next++);
        }
        parallelFor(int(m_paths.size()) - next, m_job, [&](int i) { extract(next + i); });

        for (int i = 0; i < m_paths.size(); ++i) {
            if (!m_failures[i].isEmpty()) {
                m_table.images.skipped.push_back({m_paths[i], m_failures[i], true});
                continue;
            }
            if (m_table.images.paths.size() != i)
                std::ranges::copy(m_table.values[i], m_table.values[int(m_table.images.paths.size())].begin());
            m_table.images.paths.append(m_paths[i]);
        }
        m_table.values.dropRowsFrom(int(m_table.images.paths.size()));
        return std::move(m_table);
    }

private:
    static constexpr size_t largeImageBytes = size_t(128) << 20;

    void extract(int index)
    {
        std::optional<Result> result;
        try {
            result = runOnce(readImage(m_paths[index]).frame, m_network, m_layer, m_job);
        } catch (const FileError& failure) {
            m_failures[index] = failure.cause();
        } catch (const Error& failure) {
            m_failures[index] = describe(failure);
        }
        if (result)
            store(index, *result);
        m_job.report(++m_done, int(m_paths.size()));
    }

    void store(int index, const Result& result)
    {
        if (m_table.values.rows() == 0) {
            m_shape = shapeOf(result, m_layer);
            m_s1Bytes = result.s1.value ? byteSize(*result.s1) : 0;
            const size_t width =
                m_layer == Stage::C2 ? result.c2->size() : byteSize(layerOf(result, m_layer)) / sizeof(float);
            checkFeatureCount(m_paths.size(), width);
            if (m_nameColumns)
                m_table.columns = columnNames(result, m_layer);
            m_table.values = Matrix(int(m_paths.size()), int(width));
        }
        if (shapeOf(result, m_layer) != m_shape)
            throw ShapesDiffer(
                m_paths[index],
                tr("Its maps have another shape than the first image's. Use input.resize=square to make them equal."));
        auto row = m_table.values[index].begin();
        if (m_layer == Stage::C2) {
            std::ranges::copy(*result.c2, row);
            return;
        }
        for (const Stack& stack : layerOf(result, m_layer))
            row = std::ranges::copy(stack.values(), row).out;
    }

    bool m_nameColumns;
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

const QStringList layerNames{"input", "s1", "c1", "c2"};
constexpr std::array layerStages{Stage::Input, Stage::S1, Stage::C1, Stage::C2};

} // namespace

FeatureTable extractFeatures(ImageList images, const Network& network, Stage layer, const Job& job, bool nameColumns)
{
    return Extraction(std::move(images), network, layer, job, nameColumns).run();
}

FeatureTable extractDissimilarities(ImageList images, const Network& network, Stage layer, const Job& job)
{
    checkFeatureCount(images.paths.size(), 3 * images.paths.size()); // The products are doubles.
    FeatureTable table = extractFeatures(std::move(images), network, layer, job, false);
    normaliseRows(table.values, job);
    table.values = dissimilarities(table.values, job);
    table.columns = table.images.paths;
    return table;
}

QString c2Quantity(const Settings& settings)
{
    return settings.c2.levels > 0 ? "level" : QString::fromStdString(parameter("c2.output").get(settings));
}

void requireRows(const FeatureTable& table, const QStringList& sources)
{
    if (table.images.paths.isEmpty())
        throw FileError(sources.join(", "), tr("It holds no image that can be used."));
}

Stage layerNamed(const QString& name)
{
    if (!layerNames.contains(name.toLower()))
        throw UsageError(Text("--layer cannot be “%1”. It takes input, s1, c1 or c2.").arg(name.toStdString()));
    return layerStages[layerNames.indexOf(name.toLower())];
}

QString nameOfLayer(Stage layer)
{
    return layerNames[std::ranges::find(layerStages, layer) - layerStages.begin()];
}

} // namespace hmax
