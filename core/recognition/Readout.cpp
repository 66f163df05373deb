#include "core/recognition/Readout.h"

#include "core/backends/BestMatches.h"
#include "core/base/Random.h"

namespace hmax {
namespace {

void sampleUnits(const Maps& maps, int64_t seed, std::span<float> values)
{
    std::vector<std::pair<Span, Span>> known;
    for (const Stack& scale : maps)
        known.push_back(knownRectangle(scale));
    Random random{seed, Readout::sampledUnits};
    const auto within = [&](Span cells) { return cells.begin + int(random.uniform() * cells.size()); };
    for (float& value : values) {
        const int scale = within({0, int(maps.size())});
        const int plane = within({0, maps[scale].planes()});
        const auto [rows, cols] = known[scale];
        const int y = within(rows);
        const int x = within(cols);
        value = rows.size() > 0 && cols.size() > 0 ? maps[scale].at(plane, y, x) : unknown;
    }
}

} // namespace

Readout::Readout(Network network, const LayerNames& layers)
    : m_network(std::move(network)), m_layers(layers.empty() ? featureLayers(m_network.settings) : layers)
{
    int first = 0;
    for (const std::string& name : m_layers) {
        const int layer = m_network.settings.indexOf(name);
        const int count = formOf(m_network.settings, layer) == Form::Values ? m_network.unitCount(layer) : sampledUnits;
        m_parts.push_back({layer, first, count});
        first += count;
    }
}

void Readout::read(const Result& result, std::span<float> row) const
{
    for (const Part& part : m_parts) {
        const Activity& activity = result.at(part.layer);
        const std::span<float> own = row.subspan(part.first, part.count);
        if (activity.best)
            std::ranges::transform(activity.best->units, own.begin(), &Match::distance);
        else
            sampleUnits(*activity.maps, m_network.settings.seed, own);
    }
}

} // namespace hmax
