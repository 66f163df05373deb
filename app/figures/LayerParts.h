#pragma once

#include "app/figures/Scene.h"

// What the figures of single layers, of all layers and of the network have in common.
namespace hmax {

/// A layer in plain words.
struct LayerRole {
    QString role;        ///< Such as "Edges".
    QString area;        ///< Of the brain, where the layer stands for one.
    QString explanation; ///< Two or three sentences.
};

LayerRole roleOf(const Settings& settings, int layer);

/// One picture that stands for a layer of maps at one scale. All its angles are shown at once, each in its hue.
Mosaic portraitOf(const Result& result, int layer, const Selection& selection);

/// The selected unit, then the one of each size that matches most unusually well, then the runners-up.
std::vector<int> unitsToShow(const Scene& scene, const MatchedLayer& matched, size_t count);

/// A prototype's distances in the band of its best match.
Tile nearestBandTile(const Scene& scene, const MatchedLayer& matched, int unit, const Maps& maps);

/// A global pool's values, one point a prototype.
Block valuesBlock(const Result& result, const Selection& selection, int pool);

/// The pictures of one unit's arithmetic, side by side.
Block picturesOf(const Explanation& unit, const Shape& from);

} // namespace hmax
