#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Statistics.h"
#include "core/layers/PoolLayer.h"
#include "widgets/figure/Surface.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// Shown while quantization is off. It is the paper's choice.
constexpr int previewLevels = 4;

/// The density of a histogram over [0, high], in about `bins` wider bins.
Series densityOf(const Histogram& histogram, double high, int bins, Series::Style style, int ink)
{
    const auto merged = size_t(std::max(1.0, std::round(high / bins / histogram.binWidth())));
    const double scale = 1 / (std::max(1.0, histogram.total()) * double(merged) * histogram.binWidth());
    Series series{style, ink};
    for (size_t first = 0; first + merged <= histogram.counts.size() && histogram.edge(first + merged) <= high;
         first += merged) {
        double count = 0;
        for (size_t bin = first; bin < first + merged; ++bin)
            count += histogram.counts[bin];
        series.add((histogram.edge(first) + histogram.edge(first + merged)) / 2, count * scale);
    }
    return series;
}

void addLevels(Plot& plot, const Quantizer& quantizer)
{
    for (const double threshold : quantizer.levels.size() <= 16 ? quantizer.thresholds() : std::vector<double>())
        plot.rules.push_back({threshold, Faint, true});
    for (const double level : quantizer.levels)
        plot.rules.push_back({level, Highlight, false});
}

class QuantizationFigure {
public:
    QuantizationFigure(const Scene& scene, int pool)
        : m_scene(scene), m_network(*scene.calibrated), m_pool(pool),
          m_settings(scene.settings().of<PoolSettings>(pool)),
          m_levels(m_settings.levels > 0 ? m_settings.levels : previewLevels),
          m_band(scaleIn(scene.result, pool, scene.selection)), m_plane(planeIn(scene.result, pool, scene.selection)),
          m_histograms(m_network.nodes[pool].learnt.histograms->histograms), m_histogram(m_histograms[m_band][m_plane])
    {
    }

    Block histogram(double weight) const
    {
        Plot plot = histogramPlot(m_histogram, 56);
        Histogram current = Histogram::forC1();
        current.addResponses((*m_scene.result.at(m_pool).beforeQuantization())[m_band].plane(m_plane));
        Series& frame = plot.series.emplace_back(densityOf(current, plot.x.high, 28, Series::Style::Steps, Strong));
        for (double& density : frame.y)
            density = std::min(density, plot.y.high);
        plot.series[0].name = tr("calibration");
        frame.name = tr("this image");
        addLevels(plot, quantizer(m_band, m_plane));
        return {titled({mapName(m_scene.result, m_pool, m_band, m_plane), tr("levels solid, thresholds dashed")}), plot,
                weight};
    }

    Block beforeAndAfter(double weight) const
    {
        Tile before = mapTile(m_scene.result, m_pool, m_band, m_plane);
        before.stack = stackOf(m_scene.result.at(m_pool).beforeQuantization(), m_band);
        Stack values = *before.stack;
        quantize(values.plane(m_plane), quantizer(m_band, m_plane));
        PairedSums agreement;
        agreement.add(before.stack->plane(m_plane), values.plane(m_plane));
        Tile after = before;
        after.stack = std::make_shared<const Stack>(std::move(values));
        return {
            titled({m_settings.levels > 0 ? tr("Quantized") : tr("Preview"),
                    tr("RMS error %1").arg(number(agreement.rmsError(), 2))}),
            Mosaic{.tiles = {placed(before, 0, 0, tr("before")), placed(after, 0, 1, tr("%1 levels").arg(m_levels))},
                   .scale = responseScale(m_scene.result, m_pool),
                   .frame = retinaOf(m_scene.result),
                   .mayTranspose = true},
            weight};
    }

    Block allHistograms(double weight) const
    {
        const PerMap<Histogram>& histograms = m_histograms;
        const int planes = int(histograms.front().size());
        Block grid = Block::column({}, weight);
        const bool oneBand = histograms.size() == 1;
        grid.title = titled({tr("Calibration"), oneBand ? tr("each map") : tr("bands across, angles down"),
                             translated(m_network.calibrationTitle)});
        grid.tight = true;
        grid.direction = oneBand ? Qt::Horizontal : Qt::Vertical;
        for (int plane = 0; plane < planes; ++plane) {
            Block& row = grid.children.emplace_back(Block::row({}));
            row.tight = true;
            for (int band = 0; band < int(histograms.size()); ++band) {
                Plot plot = histogramPlot(histograms[band][plane], 20);
                for (const double level : m_levels <= 8 ? quantizer(band, plane).levels : std::vector<double>())
                    plot.rules.push_back({level, Highlight, false});
                plot.x.label = mapName(m_scene.result, m_pool, band, plane) + u':';
                plot.bare = true;
                plot.selected = band == m_band && plane == m_plane;
                plot.target = mapTarget(m_scene.result, m_pool, {band, plane});
                row.children.push_back({{}, std::move(plot)});
            }
        }
        return grid;
    }

    Block iteration() const
    {
        const std::vector<Quantizer> steps = lloydMaxSteps(m_histogram, m_levels);
        // The first iterations move the most, so the control passes through them slowly.
        const auto step =
            size_t(std::lround(std::pow(double(steps.size()), m_scene.selection.lloydMaxPercent / 100.0))) - 1;
        Plot plot = histogramPlot(m_histogram, 56);
        addLevels(plot, steps[step]);
        return {titled({tr("Iteration %1 of %2").arg(step).arg(steps.size() - 1),
                        tr("RMS error %1").arg(number(std::sqrt(steps[step].error)))}),
                plot};
    }

    Block errorByLevels() const
    {
        Plot plot{{tr("levels"), 1.7, 300, true, true},
                  {tr("RMS error"), 1, 1e-9, true},
                  {{Series::Style::MarkedLine, 0, tr("Lloyd-Max")}, {Series::Style::MarkedLine, 1, tr("uniform")}}};
        for (int levels = 2; levels <= 256; levels *= 2) {
            for (const QuantizerKind kind : {QuantizerKind::LloydMax, QuantizerKind::Uniform}) {
                const double error = std::max(1e-6, std::sqrt(fitQuantizer(m_histogram, levels, kind).error));
                plot.series[size_t(kind)].add(levels, error);
                plot.y.low = std::min(plot.y.low, error / 1.5);
                plot.y.high = std::max(plot.y.high, error * 1.5);
            }
        }
        plot.rules.push_back({double(m_levels), Highlight, true});
        return {tr("Error against levels"), plot};
    }

    Block c2Unit() const
    {
        const int unit = m_scene.selection.unit;
        const MatchedLayer matched = m_scene.matched();
        if (matched.pool() < 0)
            return {{}, Note{tr("Select a prototype that a global pool reads.")}};
        const QString title = tr("%1 unit %2").arg(layerLabel(m_scene.result, matched.pool())).arg(unit);
        const DistanceCalibration* calibration = m_network.nodes[matched.pool()].learnt.distances.get();
        if (std::isnan(calibration->fits[unit].mean))
            return {title, Note{tr("This prototype has no value on any calibration image.")}};
        const LogNormal& fit = calibration->fits[unit];
        const std::span<const float> distances = calibration->distancesOf(unit);
        const double current = matched.best(unit).distance;
        const double high = roundedUp(std::max(fit.quantile(0.99), largestOf(distances)));
        const int bins = std::clamp(2 * int(std::sqrt(distances.size())), 10, 40);
        Histogram samples{0, high, std::vector<double>(bins)};
        samples.addResponses(distances);
        Series curve{Series::Style::Line, Strong, tr("log-normal")};
        for (int i = 1; i <= 200; ++i)
            curve.add(high * i / 200, fit.density(high * i / 200));
        Plot plot{{tr("distance"), 0, high},
                  {tr("density")},
                  {densityOf(samples, high * 1.001, bins, Series::Style::Area, 0), curve}};
        plot.series[0].name = tr("%1 images").arg(samples.total());
        plot.y.high = 1.1 * std::max(std::ranges::max(plot.series[0].y), std::ranges::max(curve.y));
        const int chosen = m_scene.settings().of<GlobalPoolSettings>(matched.pool()).levels;
        const int levels = chosen > 0 ? chosen : previewLevels;
        for (int bin = 1; bin < levels; ++bin)
            plot.rules.push_back({fit.quantile(double(bin) / levels), Faint, true});
        if (!std::isnan(current))
            plot.rules.push_back({current, Highlight, false});
        return {titled({title, tr("%1 bins dashed, this image solid").arg(levels)}), plot};
    }

private:
    Quantizer quantizer(int band, int plane) const
    {
        if (const auto& quantizers = m_scene.result.network.layer<PoolLayer>(m_pool).quantizers(); !quantizers.empty())
            return quantizers[band][plane];
        return fitQuantizer(m_histograms[band][plane], m_levels, QuantizerKind::LloydMax);
    }

    Plot histogramPlot(const Histogram& histogram, int bins) const
    {
        const double high = std::max(0.01, histogram.occupied().second);
        const Series density = densityOf(histogram, high, bins, Series::Style::Area, 0);
        return {{tr("%1 value").arg(layerLabel(m_scene.result, m_pool)), 0, high},
                {tr("density"), 0, std::max(1.0, 1.25 * std::ranges::max(density.y))},
                {density}};
    }

    const Scene& m_scene;
    const Network& m_network;
    int m_pool;
    const PoolSettings& m_settings;
    int m_levels;
    int m_band;
    int m_plane;
    const PerMap<Histogram>& m_histograms;
    const Histogram& m_histogram;
};

} // namespace

Block quantizationFigure(const Scene& scene, QSizeF room)
{
    if (!scene.calibrated)
        return {{}, Note{pendingText()}};
    const auto isCalibrated = [&](int pool) { return pool >= 0 && scene.calibrated->nodes[pool].learnt.histograms; };
    int pool = selectedOrFirst<PoolSettings>(scene.selection, scene.settings());
    if (!isCalibrated(pool))
        pool = selectedOrFirst<PoolSettings>({}, scene.settings());
    if (!isCalibrated(pool))
        return {{}, Note{tr("This network has no pool that can be quantized.")}};
    const QuantizationFigure parts(scene, pool);
    if (isSpacious(room)) {
        Block last = Block::row({parts.iteration().named("iteration"), parts.errorByLevels().named("errorByLevels")});
        if (scene.selection.quantizationPage == QuantizationPage::C2)
            last.children.push_back(parts.c2Unit().named("c2Unit"));
        return Block::column(
            {Block::row({parts.histogram(1).named("histogram"), parts.beforeAndAfter(1.2).named("beforeAndAfter")})
                 .named("levels"),
             parts.allHistograms(0.9), last});
    }
    switch (scene.selection.quantizationPage) {
    case QuantizationPage::LloydMax:
        return (room.width() > 1.3 * room.height() ? Block::row : Block::column)(
            {parts.iteration().named("iteration"), parts.errorByLevels().named("errorByLevels")}, 1);
    case QuantizationPage::C2: return parts.c2Unit().named("c2Unit");
    case QuantizationPage::Histograms: break;
    }
    return Block::column({Block::row({parts.histogram(1).named("histogram"),
                                      parts.beforeAndAfter(room.width() < 450 ? 0.52 : 0.7).named("beforeAndAfter")},
                                     2.1),
                          parts.allHistograms(1)});
}

View quantizationView()
{
    return {.name = "quantization",
            .title = Text("Quantization"),
            .draw = quantizationFigure,
            .explanation = Text("How often each C1 value occurs in the calibration images. Lloyd-Max makes the mean of "
                                "(x − level)² least: it moves each level to the mean of its values, and each threshold "
                                "halfway between two levels, until nothing moves."),
            .exportAspect = 1.25,
            .narrowHeight = 400,
            .place = View::Place::Lower,
            .needs = {.calibration = true}};
}

} // namespace hmax
