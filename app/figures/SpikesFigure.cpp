#include "app/figures/SpikesFigure.h"

#include "app/figures/Parts.h"
#include "core/backends/SpikePooling.h"
#include "core/layers/PoolLayer.h"

namespace hmax {
namespace {

class SpikesFigure {
public:
    SpikesFigure(const Scene& scene, const Path& path, const SpikePooling& spikes)
        : m_result(scene.result), m_path(path), m_step(path.steps.front()), m_spikes(spikes),
          m_below(sourceOf(scene.settings(), m_step.layer)),
          m_settings(scene.settings().of<PoolSettings>(m_step.layer)),
          m_band(layOutBands(m_result.at(m_below).shape, m_settings)[m_step.cell.scale]),
          m_unit(spikes.record(m_result.maps(m_below), m_step.cell.plane, m_band, m_step.cell)),
          m_now(m_settings.spikeTime * (scene.selection.played < 0 ? 1 : scene.selection.played))
    {
    }

    Block wave() const
    {
        const int scale = m_band.scales.begin;
        Stack times = m_spikes.firstSpikes(m_result.maps(m_below), scale, m_step.cell.plane, m_step.cell.plane);
        for (float& time : times.values())
            time = time > m_now ? float(m_settings.spikeTime) : time;
        Tile tile{.stack = std::make_shared<const Stack>(std::move(times)), .name = tr("first spike, ms")};
        tile.boxes.append(rectOf(m_step.explanation.field));
        return {titled({tr("First spikes, ms"), mapName(m_result, m_below, scale, m_step.cell.plane)}),
                Mosaic{.tiles = {tile},
                       .scale = {ColorMap::Nearness, 0, m_settings.spikeTime},
                       .frame = retinaOf(m_result)}};
    }

    Block raster() const
    {
        Series spikes{Series::Style::Points, 0};
        for (const SpikingUnit::Input& input : m_unit.inputs) {
            if (input.time <= m_now)
                spikes.add(input.time, input.response);
        }
        const float strongest = m_unit.inputs.empty() ? 1 : std::max(m_unit.inputs.front().response, 0.01F);
        const std::array range{1.05F * strongest};
        return {titled({tr("The spikes of its %1 inputs").arg(m_unit.inputs.size()), tr("one dot a cell")}),
                Plot{.x = timeAxis(),
                     .y = axisFor(tr("%1 response").arg(layerLabel(m_result, m_below)), range),
                     .series = {spikes},
                     .rules = rules()}};
    }

    Block voltages() const
    {
        Plot plot{.x = timeAxis(), .y = {tr("mV"), -100, 100}, .rules = rules()};
        if (!m_unit.inputs.empty()) {
            plot.series.push_back(trace(m_unit.inputs.front().voltages, 0, tr("strongest input")));
            plot.series.push_back(trace(m_unit.inputs[m_unit.inputs.size() / 2].voltages, Faint, tr("middling input")));
        }
        plot.series.push_back(trace(m_unit.voltages, Highlight, layerLabel(m_result, m_step.layer)));
        return {titled({tr("Voltages"), tr("until just after the first spike")}), plot};
    }

    Block verdict() const
    {
        QStringList lines;
        for (const Text& line : m_step.explanation.lines)
            lines.append(translated(line));
        const QString name = mapName(m_result, m_step.layer, m_step.cell.scale, m_step.cell.plane);
        return {titled({name, tr("row %1, column %2").arg(m_step.cell.y).arg(m_step.cell.x)}), Note{lines.join(u' ')},
                Block::natural};
    }

    Block pixels() const
    {
        Tile tile = inputTile(m_result);
        markPath(tile, m_path, m_result);
        return {titled({tr("Pixels"), tr("what the unit sees")}),
                Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_result), .colorBar = false},
                0.85};
    }

private:
    PlotAxis timeAxis() const { return {tr("ms"), 0, m_settings.spikeTime}; }

    std::vector<Plot::Rule> rules() const
    {
        std::vector<Plot::Rule> rules;
        if (m_unit.time <= m_now)
            rules.push_back({m_unit.time, Highlight, true});
        if (m_now < m_settings.spikeTime)
            rules.push_back({m_now, Strong});
        return rules;
    }

    Series trace(const std::vector<float>& voltages, int ink, const QString& name) const
    {
        Series series{Series::Style::Line, ink, name};
        for (size_t step = 0; step < voltages.size() && double(step) * kernels::neuronStep <= m_now; ++step)
            series.add(double(step + 1) * kernels::neuronStep, voltages[step]);
        return series;
    }

    const Result& m_result;
    const Path& m_path;
    const Path::Step& m_step;
    const SpikePooling& m_spikes;
    int m_below;
    const PoolSettings& m_settings;
    Band m_band;
    SpikingUnit m_unit;
    double m_now; ///< ms
};

} // namespace

bool poolsBySpikes(const Settings& settings, int layer)
{
    const auto* pool = layer < 0 ? nullptr : settings.layers[layer].find<PoolSettings>();
    return pool && pool->operation == PoolOperation::Spikes;
}

std::optional<Block> spikesFigure(const Scene& scene, const Path& path, QSizeF room)
{
    if (path.steps.empty() || !poolsBySpikes(scene.settings(), path.steps.front().layer))
        return {};
    const SpikesFigure parts(scene, path, *scene.result.network.layer<PoolLayer>(path.steps.front().layer).spikes());
    Block wave = parts.wave().named("wave");
    Block raster = parts.raster().named("raster");
    Block voltages = parts.voltages().named("voltages");
    if (room.width() > 2 * room.height())
        return Block::column({Block::row({wave, raster, voltages}), parts.verdict()});
    return Block::column({Block::row({parts.pixels(), wave}), Block::row({raster, voltages}), parts.verdict()});
}

} // namespace hmax
