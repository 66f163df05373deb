#include "core/network/Settings.h"

#include "core/layers/LayerKind.h"
#include "core/network/Topology.h"

namespace hmax {

bool LayerSpec::operator==(const LayerSpec& other) const
{
    return name == other.name && kind == other.kind && from == other.from &&
           (!kind->equal || kind->equal(settings, other.settings));
}

const std::vector<LayerSpec>& classicLayers()
{
    static const std::vector<LayerSpec> layers = joinLayers(
        {{"s1", "filter", "input"}, {"c1", "pool", "s1"}, {"s2", "match", "c1"}, {"c2", "global-pool", "s2"}});
    return layers;
}

int Settings::indexOf(std::string_view layer) const
{
    const auto found = std::ranges::find(layers, layer, &LayerSpec::name);
    return found == layers.end() ? -1 : int(found - layers.begin());
}

bool Settings::seesMotion() const
{
    return !layersWith<MotionSettings>().empty();
}

bool Settings::seesColour() const
{
    return std::ranges::any_of(layersWith<FilterSettings>(),
                               [&](int layer) { return of<FilterSettings>(layer).colour > 0; });
}

Settings withoutStimulus(Settings settings)
{
    settings.stimulus = {};
    return settings;
}

Settings withoutDrawing(const Settings& settings)
{
    return settings.stimulus.isDrawn() ? withoutStimulus(settings) : settings;
}

} // namespace hmax
