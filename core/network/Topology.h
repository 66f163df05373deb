#pragma once

#include "core/data/Shape.h"
#include "core/network/Settings.h"

// How a network's layers are joined. Layers are given by their indices in Settings::layers.
namespace hmax {

using LayerNames = std::vector<std::string>;

/// A layer as a user lists it.
struct LayerEntry {
    std::string name;
    std::string kind;
    std::string from;
};

/// The input and these layers, each after the one that it reads, with their kinds' default settings. Throws a
/// UsageError that names the layer for a bad name, an unknown kind or input, a cycle, or forms that do not fit.
std::vector<LayerSpec> joinLayers(std::vector<LayerEntry> entries);

constexpr int inputLayer = 0;

/// The layer that it reads, or -1 for the input.
int sourceOf(const Settings& settings, int layer);
/// Those that read it.
std::vector<int> readersOf(const Settings& settings, int layer);
/// From the input up to and including it.
std::vector<int> pathTo(const Settings& settings, int layer);
/// The named layers and all that they draw on, in order. No names stand for every layer.
std::vector<int> layersLeadingTo(const Settings& settings, const LayerNames& names);

LayerNames namesOf(const Settings& settings);
Form formOf(const Settings& settings, int layer);
/// The global pools. Their values, in this order, are the network's features.
LayerNames featureLayers(const Settings& settings);
/// All that keep their values, which is all but the matches.
LayerNames keptLayers(const Settings& settings);
/// Reads "c2" or "c2b,c3", in any letter case. Throws a UsageError that lists the layers that keep their values.
LayerNames keptLayersNamed(const Settings& settings, std::string_view list);
/// The nearest match at or below a layer, or -1.
int matchBelow(const Settings& settings, int layer);
/// Whether only global pools read this match, so that no later layer depends on its number of prototypes.
bool feedsOnlyFeatures(const Settings& settings, int match);

/// Whether they have the same names, kinds and inputs.
bool sameLayers(const Settings& a, const Settings& b);

/// The indices of the layers in a plain chain: one of each kind, each reading the one before.
namespace chain {
constexpr int filter = 1;
constexpr int pool = 2;
constexpr int match = 3;
constexpr int globalPool = 4;
} // namespace chain
bool isPlainChain(const Settings& settings);

/// Each layer's shape, for an input of this shape or for a square one of input.size.
std::vector<Shape> outlines(const Settings& settings, const Shape& input);
std::vector<Shape> outlines(const Settings& settings);

} // namespace hmax
