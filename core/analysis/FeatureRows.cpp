#include "core/analysis/FeatureRows.h"

#include "core/backends/BestMatches.h"
#include "core/base/Parallel.h"
#include "core/fixed/FixedPoint.h"
#include "core/layers/GlobalPoolLayer.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace hmax {
namespace {

using std::to_string;

std::vector<std::span<const float>> partsOf(const Result& result, const LayerNames& layers)
{
    std::vector<std::span<const float>> parts;
    for (const std::string& layer : layers) {
        const Activity& activity = result.at(layer);
        if (!activity.maps) {
            parts.emplace_back(activity.values);
            continue;
        }
        for (const Stack& maps : *activity.maps)
            parts.push_back(maps.values());
    }
    return parts;
}

/// Rows are comparable only if this is the same.
std::vector<int> shapeOf(const Result& result, const LayerNames& layers)
{
    std::vector<int> sides;
    for (const std::string& layer : layers) {
        for (const Scale& scale : result.at(layer).shape.scales)
            sides.insert(sides.end(), {scale.grid.y.count, scale.grid.x.count});
    }
    return sides;
}

std::vector<std::string> unitNames(const Network& network, int layer)
{
    const auto& pool = network.settings.of<GlobalPoolSettings>(layer);
    const std::string prefix = network.settings.layers[layer].name + '_' + quantityOf(pool);
    std::vector<std::string> names;
    for (int grid = 1; grid <= pool.scope.regionGrid(); grid *= 2) {
        for (int cell = 0; cell < grid * grid; ++cell) {
            const std::string region =
                "_g" + to_string(grid) + "_y" + to_string(cell / grid) + "_x" + to_string(cell % grid);
            for (const PrototypeSet& set : network.dictionaryOf(layer).sets) {
                for (int i = 0; i < set.count(); ++i)
                    names.push_back(prefix + "_n" + to_string(set.side) + "_" + to_string(i) +
                                    (grid == 1 ? "" : region));
            }
        }
    }
    return names;
}

std::vector<std::string> cellNames(const std::string& layer, std::span<const Stack> scales)
{
    std::vector<std::string> names;
    for (size_t scale = 0; scale < scales.size(); ++scale) {
        const Stack& maps = scales[scale];
        for (int plane = 0; plane < maps.planes(); ++plane) {
            const std::string map = layer + "_s" + to_string(scale) + "_o" + to_string(plane) + "_y";
            for (size_t cell = 0; cell < maps.cells(); ++cell)
                names.push_back(map + to_string(cell / maps.cols()) + "_x" + to_string(cell % maps.cols()));
        }
    }
    return names;
}

/// The columns whose codes a float would round, with their exact values.
using LongCodes = std::vector<std::pair<size_t, double>>;

LongCodes longCodesIn(const Result& result, const LayerNames& layers)
{
    LongCodes codes;
    size_t first = 0;
    for (const std::string& layer : layers) {
        const Activity& activity = result.at(layer);
        const std::optional<double> scale = integerScaleOf(result.settings(), result.settings().indexOf(layer));
        for (size_t unit = 0; scale && unit < activity.values.size(); ++unit) {
            const Match& match = activity.best->units[unit];
            const double exact = double(match.code) / *scale;
            if (match.found() && exact != activity.values[unit])
                codes.emplace_back(first + unit, exact);
        }
        for (const std::span<const float> part : partsOf(result, {layer}))
            first += part.size();
    }
    return codes;
}

class Extraction {
public:
    Extraction(const ImageSet& images, const Network& network, const RowRequest& request, const Job& job)
        : m_images(images), m_network(network), m_request(request),
          m_layers(request.layers.empty() ? featureLayers(network.settings) : request.layers), m_job(job),
          m_failures(images.count()), m_longCodes(images.count())
    {
    }

    FeatureRows run()
    {
        // The first usable image fixes the columns. If it is large, all threads share each image to bound memory.
        int next = 0;
        while (next < m_images.count() && (m_shape.empty() || m_large))
            extract(next++);
        parallelFor(m_images.count() - next, m_job, [&](int i) { extract(next + i); });

        for (int image = 0; image < m_images.count(); ++image) {
            if (m_failures[image]) {
                m_rows.failures.emplace_back(image, *m_failures[image]);
                continue;
            }
            if (const int row = int(m_rows.images.size()); row != image && m_kept)
                std::ranges::copy(m_rows.values[image], m_rows.values[row].begin());
            m_rows.images.push_back(image);
        }
        m_rows.values.dropRowsFrom(m_kept ? int(m_rows.images.size()) : 0);
        m_rows.unknownUnits = int(std::ranges::count(m_unknownUnits, 1));
        if (std::ranges::any_of(m_longCodes, [](const LongCodes& codes) { return !codes.empty(); }))
            fillExactValues();
        return std::move(m_rows);
    }

private:
    void fillExactValues()
    {
        for (int row = 0; row < m_rows.values.rows(); ++row) {
            const size_t first = m_rows.exact.size();
            m_rows.exact.insert(m_rows.exact.end(), m_rows.values[row].begin(), m_rows.values[row].end());
            for (const auto& [column, value] : m_longCodes[m_rows.images[row]])
                m_rows.exact[first + column] = value;
        }
    }

    void extract(int image)
    {
        std::optional<Result> result;
        try {
            result = usableResult(image);
        } catch (const Error& failure) {
            m_failures[image] = causeOf(failure);
        }
        if (result)
            store(image, *result);
        m_job.report(++m_done, m_images.count());
    }

    Result usableResult(int image) const
    {
        Result result = runOnce({m_images.load(image)}, m_network, m_layers, m_job);
        for (const std::span<const float> part : partsOf(result, m_layers)) {
            if (std::ranges::any_of(part, [](float value) { return !std::isnan(value); }))
                return result;
        }
        throw Error(Text(
            "It is too small or too thin for any unit of this layer. Raise input.size, or set input.resize=square."));
    }

    void layOutColumns(const Result& first)
    {
        constexpr size_t largeImageBytes = size_t(128) << 20;
        m_shape = shapeOf(first, m_layers);
        for (const Cached<Activity>& activity : first.activities)
            m_large = m_large || (activity.value && byteSize(*activity) > largeImageBytes);
        size_t width = 0;
        for (const std::span<const float> part : partsOf(first, m_layers))
            width += part.size();
        if (m_request.checkWidth)
            m_request.checkWidth(width);
        m_rows.width = int(width);
        m_unknownUnits.resize(width);
        m_kept = m_images.count() * width <= m_request.mostValues;
        if (!m_kept)
            return;
        checkFeatureCount(m_images.count(), width);
        if (m_request.nameColumns)
            nameColumns(first);
        m_rows.values = Matrix(m_images.count(), int(width));
    }

    void nameColumns(const Result& first)
    {
        for (const std::string& layer : m_layers) {
            const Activity& activity = first.at(layer);
            std::vector<std::string> names = activity.maps ? cellNames(layer, *activity.maps)
                                                           : unitNames(m_network, m_network.settings.indexOf(layer));
            std::ranges::move(names, std::back_inserter(m_rows.columns));
        }
    }

    void noteUnknownUnits(const Result& result)
    {
        const auto isUnknown = [](float value) { return std::isnan(value); };
        size_t first = 0;
        for (const std::span<const float> part : partsOf(result, m_layers)) {
            if (std::ranges::count_if(part, isUnknown) > 0) {
                const std::scoped_lock lock(m_turn);
                for (size_t i = 0; i < part.size(); ++i)
                    m_unknownUnits[first + i] = char(m_unknownUnits[first + i] || isUnknown(part[i]));
            }
            first += part.size();
        }
    }

    void store(int image, const Result& result)
    {
        if (m_shape.empty())
            layOutColumns(result);
        if (shapeOf(result, m_layers) != m_shape)
            throw ShapesDiffer(
                m_images.names[image],
                Text(
                    "Its maps have another shape than the first image's. Use input.resize=square to make them equal."));
        if (m_request.visit)
            m_request.visit(image, result);
        noteUnknownUnits(result);
        if (!m_kept)
            return;
        m_longCodes[image] = longCodesIn(result, m_layers);
        auto next = m_rows.values[image].begin();
        for (const std::span<const float> part : partsOf(result, m_layers))
            next = std::ranges::copy(part, next).out;
    }

    const ImageSet& m_images;
    const Network& m_network;
    const RowRequest& m_request;
    LayerNames m_layers;
    const Job& m_job;
    std::vector<std::optional<Text>> m_failures;
    std::vector<LongCodes> m_longCodes; ///< For each image.
    std::mutex m_turn;
    std::vector<char> m_unknownUnits;
    FeatureRows m_rows;
    std::vector<int> m_shape;
    bool m_large = false;
    bool m_kept = false;
    std::atomic<int> m_done = 0;
};

} // namespace

std::vector<float> rowOf(const Result& result, const LayerNames& layers)
{
    std::vector<float> row;
    for (const std::span<const float> part : partsOf(result, layers))
        row.insert(row.end(), part.begin(), part.end());
    return row;
}

std::optional<double> integerScaleOf(const Settings& settings, int layer)
{
    const DatapathSettings& datapath = settings.datapath;
    if (!datapath.integer || layer == chain::match)
        return {};
    if (layer == inputLayer)
        return whiteCode(datapath);
    if (layer != chain::globalPool)
        return codesPerUnit(layer == chain::filter ? datapath.s1Bits : datapath.c1Bits, datapath);
    if (quantityOf(settings.of<GlobalPoolSettings>(layer)) != "distance")
        return {};
    return c2CodesPerUnit(datapath, settings.of<MatchSettings>(chain::match).metric);
}

std::vector<double> exactValuesOf(const Result& result, const std::string& layer)
{
    const LongCodes codes = longCodesIn(result, {layer});
    if (codes.empty())
        return {};
    std::vector<double> exact(result.at(layer).values.begin(), result.at(layer).values.end());
    for (const auto& [unit, value] : codes)
        exact[unit] = value;
    return exact;
}

int unknownFeatures(const Result& result)
{
    return int(std::ranges::count_if(result.features(), [](float value) { return std::isnan(value); }));
}

FeatureRows extractRows(const ImageSet& images, const Network& network, const RowRequest& request, const Job& job)
{
    return Extraction(images, network, request, job).run();
}

} // namespace hmax
