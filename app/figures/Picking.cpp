#include "app/figures/Picking.h"

#include "widgets/Strings.h"

namespace hmax {

int selectedMatch(const Selection& selection, const Result& result)
{
    const Settings& settings = result.settings();
    for (const QString& name : {selection.layer, selection.prototypeLayer}) {
        const int layer = settings.indexOf(toStd(name));
        if (layer >= 0 && result.at(layer).shape.meaning == Planes::Prototypes)
            return matchBelow(settings, layer);
    }
    return matchBelow(settings, settings.layersWith<GlobalPoolSettings>().front());
}

Selection limitedTo(Selection selection, const Result& result)
{
    const Settings& settings = result.settings();
    if (settings.indexOf(toStd(selection.layer)) < 0)
        selection.layer = toQt(settings.layers[1].name);
    int scales = 1;
    int angles = 1;
    for (const Cached<Activity>& activity : result.activities) {
        scales = std::max(scales, int(activity->shape.scales.size()));
        if (activity->shape.meaning != Planes::Prototypes)
            angles = std::max(angles, activity->shape.planes);
    }
    const int prototypes = result.network.dictionaryOf(selectedMatch(selection, result)).count();
    selection.scale = std::clamp(selection.scale, 0, scales - 1);
    selection.plane = std::clamp(selection.plane, 0, angles - 1);
    selection.unit = std::clamp(selection.unit, 0, prototypes - 1);
    return selection;
}

int scaleIn(const Result& result, int layer, const Selection& selection)
{
    return result.at(layer).shape.scaleFor(selection.scale);
}

int planeIn(const Result& result, int layer, const Selection& selection)
{
    const Shape& shape = result.at(layer).shape;
    return std::min(shape.meaning == Planes::Prototypes ? selection.unit : selection.plane, shape.planes - 1);
}

UnitChoice chosenUnit(const Selection& wanted, const Result& result)
{
    const Selection selection = limitedTo(wanted, result);
    const int layer = result.settings().indexOf(toStd(selection.layer));
    return {.layer = layer,
            .scale = scaleIn(result, layer, selection),
            .plane = planeIn(result, layer, selection),
            .y = selection.y,
            .x = selection.x,
            .atBestMatch = selection.atBestMatch};
}

std::string matrixLayer(const Selection& selection, const Settings& settings)
{
    std::string chosen = toStd(selection.pairLayer);
    return std::ranges::count(keptLayers(settings), chosen) > 0 ? chosen : featureLayers(settings).back();
}

Target mapTarget(const Result& result, int layer, Cell map)
{
    return {LayerMap, map.scale, map.plane, toQt(result.settings().layers[layer].name)};
}

Target prototypeTarget(const Result& result, int match, int unit)
{
    return {Prototype, unit, 0, toQt(result.settings().layers[match].name)};
}

Selection picking(Selection selection, const Target& target, std::optional<QPointF> shares, const Result& result)
{
    if (target.kind == SignalRow)
        selection.signal = target.first;
    if (target.kind == ConfusionCell)
        std::tie(selection.truth, selection.predicted) = std::pair(target.first, target.second);
    if (target.kind == PlaceInScene && shares)
        std::tie(selection.y, selection.x) = std::pair(shares->y(), shares->x());
    if (target.kind == ImagePair) {
        selection.pairLayer = target.group;
        std::tie(selection.firstImage, selection.secondImage) = std::pair(target.first, target.second);
    }
    const int layer = result.settings().indexOf(toStd(target.group));
    if (target.kind == OpenedLayer && layer >= 0) {
        selection.layer = target.group;
        selection.atBestMatch = true;
        if (result.at(layer).shape.meaning == Planes::Prototypes)
            selection.prototypeLayer = target.group;
        return limitedTo(selection, result);
    }
    if (target.kind > FilterOfSize || layer < 0)
        return selection;

    const Shape& shape = result.at(layer).shape;
    if (shares)
        std::tie(selection.y, selection.x) = std::pair(shares->y(), shares->x());
    if (target.kind == Prototype) {
        selection.atBestMatch = !shares || target.first != selection.unit || layer != selectedMatch(selection, result);
        selection.unit = target.first;
    } else if (layer != inputLayer) {
        (shape.meaning == Planes::Prototypes ? selection.unit : selection.plane) = target.second;
        const bool namesScale = (target.kind == LayerMap || !shape.pyramid) && target.first < int(shape.scales.size());
        if (namesScale && shape.scaleFor(selection.scale) != target.first)
            selection.scale = shape.scales[target.first].firstFilter;
    }
    selection.layer = target.group;
    if (shape.meaning == Planes::Prototypes)
        selection.prototypeLayer = target.group;
    return limitedTo(selection, result);
}

} // namespace hmax
