#include "core/network/Keys.h"

#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "core/network/Topology.h"

namespace hmax {
namespace {

template <class Chosen>
std::string keyOfRows(const Settings& settings, const Chosen& chosen)
{
    std::string key;
    for (const Parameter& row : parameters(settings)) {
        if (chosen(row) && row.applies(settings))
            key.append(row.key).append("=").append(row.get(settings)).append(";");
    }
    return key;
}

Phase lastPhaseOf(const LayerKind& kind)
{
    Phase last = Phase::Response;
    for (const Row& row : kind.rows)
        last = std::max(last, row.phase);
    return last;
}

} // namespace

std::string topologyKey(const Settings& settings)
{
    std::string key;
    for (const LayerSpec& layer : settings.layers)
        key.append(layer.name).append(":").append(layer.kind->name).append("<").append(layer.from).append(";");
    return key;
}

std::string phaseKey(const Settings& settings, Phase first, Phase last)
{
    return topologyKey(settings) +
           keyOfRows(settings, [&](const Parameter& row) { return row.phase >= first && row.phase <= last; });
}

std::string inputKey(const Settings& settings)
{
    std::string key = keyOfRows(settings, [](const Parameter& row) { return row.phase <= Phase::Input; });
    // Stimuli are drawn with the seed and at input.size, even where no layer uses those.
    if (settings.stimulus != StimulusSettings())
        key += std::to_string(settings.seed) + ' ' + std::to_string(settings.input.size) + ';';
    return key + (settings.seesMotion() ? "clip;" : "") + (settings.seesColour() ? "colour;" : "");
}

std::string layerKey(const Settings& settings, int layer, Phase last)
{
    const LayerSpec& spec = settings.layers[layer];
    const Phase lastOfKind = lastPhaseOf(*spec.kind);
    const auto* pool = spec.find<PoolSettings>();
    const bool isNoisy = pool && pool->operation == PoolOperation::Spikes && pool->spikeNoise > 0;
    const auto chosen = [&](const Parameter& row) {
        if (row.key.starts_with("datapath."))
            return row.phase <= lastOfKind; // Each width depends on those before it.
        if (row.key == "seed")
            return spec.kind->learns == Learns::Dictionary || isNoisy;
        return row.layer == spec.name && row.phase <= last;
    };
    return std::string(spec.kind->name) + ':' + keyOfRows(settings, chosen);
}

std::string pathKey(const Settings& settings, int layer, Phase last)
{
    std::string key;
    for (const int step : pathTo(settings, layer)) {
        if (step != inputLayer)
            key += layerKey(settings, step, step == layer ? last : Phase::Output);
    }
    return key;
}

} // namespace hmax
