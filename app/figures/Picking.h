#pragma once

#include "app/workspace/Selection.h"
#include "widgets/figure/Figure.h"

// What a selection means in one result.
namespace hmax {

/// The selection, brought into the layers and ranges of a result.
Selection limitedTo(Selection selection, const Result& result);
/// The selection after a click, which may be on a point of the retina.
Selection picking(Selection selection, const Target& target, std::optional<QPointF> shares, const Result& result);

Target mapTarget(const Result& result, int layer, Cell map);
Target prototypeTarget(const Result& result, int match, int unit);

/// The match that the selected prototype belongs to.
int selectedMatch(const Selection& selection, const Result& result);
/// The selected layer if its settings are of this type, or else the first such layer; or -1.
template <class Group>
int selectedOrFirst(const Selection& selection, const Settings& settings)
{
    const std::vector<int> layers = settings.layersWith<Group>();
    const int selected = settings.indexOf(selection.layer.toStdString());
    if (std::ranges::count(layers, selected) > 0)
        return selected;
    return layers.empty() ? -1 : layers.front();
}

/// The map of a layer that corresponds to the selected one.
int scaleIn(const Result& result, int layer, const Selection& selection);
int planeIn(const Result& result, int layer, const Selection& selection);
UnitChoice chosenUnit(const Selection& selection, const Result& result);

/// The layer whose dissimilarities are shown large.
std::string matrixLayer(const Selection& selection, const Settings& settings);

} // namespace hmax
