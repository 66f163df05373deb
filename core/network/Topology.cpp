#include "core/network/Topology.h"

#include "core/base/Limits.h"
#include "core/base/Unicode.h"
#include "core/input/Input.h"
#include "core/layers/LayerKind.h"

#include <array>
#include <set>
#include <sstream>

namespace hmax {
namespace {

/// Names become parts of keys, of file names and of MAT variables.
void checkName(const std::string& name)
{
    constexpr size_t longest = 16;
    constexpr std::array reserved{"input",  "stimulus", "classifier", "datapath", "hardware", "seed",
                                  "preset", "layers",   "kernel",     "places",   "settings"};
    const bool plain = !name.empty() && name.size() <= longest && name.front() > '9' &&
                       name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    require(plain, Text("A layer cannot be called “%1”. Use up to %2 letters and digits, starting with a letter.")
                       .arg(name)
                       .arg(longest));
    require(std::ranges::count(reserved, name) == 0,
            Text("A layer cannot be called “%1”, since that name has another meaning.").arg(name));
}

const LayerKind& kindOfEntry(const LayerEntry& entry)
{
    if (const LayerKind* kind = layerKindNamed(entry.kind))
        return *kind;
    std::vector<std::string> known;
    for (const LayerKind& kind : layerKinds())
        known.emplace_back(kind.name);
    throw UsageError(Text("Layer %1 cannot be of kind “%2”. The kinds are: %3.")
                         .arg(entry.name)
                         .arg(entry.kind)
                         .arg(joined(known, ", ")));
}

void checkEntries(const std::vector<LayerEntry>& entries)
{
    require(entries.size() <= limits::layers, Text("A network may have up to %1 layers.").arg(limits::layers));
    std::set<std::string> names{"input"};
    for (const LayerEntry& entry : entries) {
        checkName(entry.name);
        require(names.insert(entry.name).second, Text("Two layers are called %1.").arg(entry.name));
    }
    for (const LayerEntry& entry : entries)
        require(names.contains(entry.from),
                Text("Layer %1 reads from “%2”, but there is no such layer.").arg(entry.name).arg(entry.from));
}

/// None of the entries leads back to the input, so following them ends in a cycle.
UsageError cycleAmong(const std::vector<LayerEntry>& entries)
{
    const LayerEntry* entry = &entries.front();
    for (size_t step = 0; step < entries.size(); ++step)
        entry = &*std::ranges::find(entries, entry->from, &LayerEntry::name);
    return UsageError(Text("Layer %1 is part of a cycle: what it reads depends on it.").arg(entry->name));
}

void checkJoints(const std::vector<LayerSpec>& layers)
{
    for (const LayerSpec& layer : std::span(layers).subspan(1)) {
        const LayerSpec& source = *std::ranges::find(layers, layer.from, &LayerSpec::name);
        const bool readable = std::ranges::count(layer.kind->takes, source.kind->gives) > 0;
        require(readable || source.kind->gives != Form::Matches,
                Text("Layer %1 cannot read %2, since a match is never stored. Put a pool between them.")
                    .arg(layer.name)
                    .arg(source.name));
        require(readable || source.kind->gives != Form::Values,
                Text("Layer %1 cannot read %2, since a global pool ends its pathway. Give it another “from”.")
                    .arg(layer.name)
                    .arg(source.name));
        require(readable, Text("Layer %1 can read only a match, and %2 is none.").arg(layer.name).arg(source.name));
        require(layer.kind->gives != Form::Matches || std::ranges::count(layers, layer.name, &LayerSpec::from) > 0,
                Text("Layer %1 is a match, and needs a pool or a global pool to read it.").arg(layer.name));
    }
    require(std::ranges::any_of(layers, [](const LayerSpec& layer) { return layer.kind->gives == Form::Values; }),
            Text("A network needs a layer of kind global-pool, whose values are its features."));
}

} // namespace

std::vector<LayerSpec> joinLayers(std::vector<LayerEntry> entries)
{
    checkEntries(entries);
    std::vector<LayerSpec> layers{{"input", &inputKind()}};
    const auto isReady = [&](const LayerEntry& entry) {
        return std::ranges::count(layers, entry.from, &LayerSpec::name) > 0;
    };
    while (!entries.empty()) {
        const auto next = std::ranges::find_if(entries, isReady);
        if (next == entries.end())
            throw cycleAmong(entries);
        const LayerKind& kind = kindOfEntry(*next);
        layers.push_back({next->name, &kind, next->from, kind.defaults});
        entries.erase(next);
    }
    checkJoints(layers);
    return layers;
}

int sourceOf(const Settings& settings, int layer)
{
    return settings.indexOf(settings.layers[layer].from);
}

std::vector<int> readersOf(const Settings& settings, int layer)
{
    std::vector<int> readers;
    for (int other = layer + 1; other < int(settings.layers.size()); ++other) {
        if (settings.layers[other].from == settings.layers[layer].name)
            readers.push_back(other);
    }
    return readers;
}

std::vector<int> pathTo(const Settings& settings, int layer)
{
    std::vector<int> path;
    for (int step = layer; step >= 0; step = sourceOf(settings, step))
        path.insert(path.begin(), step);
    return path;
}

std::vector<int> layersLeadingTo(const Settings& settings, const LayerNames& names)
{
    std::set<int> needed;
    for (int layer = 0; layer < int(settings.layers.size()); ++layer) {
        if (names.empty() || std::ranges::count(names, settings.layers[layer].name) > 0)
            std::ranges::copy(pathTo(settings, layer), std::inserter(needed, needed.end()));
    }
    return {needed.begin(), needed.end()};
}

LayerNames namesOf(const Settings& settings)
{
    LayerNames names(settings.layers.size());
    std::ranges::transform(settings.layers, names.begin(), &LayerSpec::name);
    return names;
}

Form formOf(const Settings& settings, int layer)
{
    return settings.layers[layer].kind->gives;
}

LayerNames featureLayers(const Settings& settings)
{
    LayerNames names;
    for (const LayerSpec& layer : settings.layers) {
        if (layer.kind->gives == Form::Values)
            names.push_back(layer.name);
    }
    return names;
}

LayerNames keptLayers(const Settings& settings)
{
    LayerNames names;
    for (const LayerSpec& layer : settings.layers) {
        if (layer.kind->gives != Form::Matches)
            names.push_back(layer.name);
    }
    return names;
}

LayerNames keptLayersNamed(const Settings& settings, std::string_view list)
{
    const LayerNames kept = keptLayers(settings);
    LayerNames names;
    std::istringstream items(caseFolded(std::string(list)) + ',');
    for (std::string item; std::getline(items, item, ',');) {
        const std::string name = trimmed(item);
        require(std::ranges::count(kept, name) > 0,
                Text("--layer cannot be “%1”. It takes one of: %2.").arg(name).arg(joined(kept, ", ")));
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

int matchBelow(const Settings& settings, int layer)
{
    while (layer >= 0 && formOf(settings, layer) != Form::Matches)
        layer = sourceOf(settings, layer);
    return layer;
}

bool feedsOnlyFeatures(const Settings& settings, int match)
{
    return std::ranges::all_of(readersOf(settings, match),
                               [&](int reader) { return formOf(settings, reader) == Form::Values; });
}

bool sameLayers(const Settings& a, const Settings& b)
{
    return std::ranges::equal(a.layers, b.layers, [](const LayerSpec& first, const LayerSpec& second) {
        return first.name == second.name && first.kind == second.kind && first.from == second.from;
    });
}

bool isPlainChain(const Settings& settings)
{
    if (!std::ranges::equal(settings.layers, classicLayers(), {}, &LayerSpec::kind, &LayerSpec::kind))
        return false;
    return pathTo(settings, chain::globalPool).size() == settings.layers.size();
}

std::vector<Shape> outlines(const Settings& settings, const Shape& input)
{
    std::vector<Shape> shapes{input};
    for (int layer = 1; layer < int(settings.layers.size()); ++layer) {
        const LayerSpec& spec = settings.layers[layer];
        shapes.push_back(spec.kind->outline(spec.settings, shapes[sourceOf(settings, layer)]));
    }
    return shapes;
}

std::vector<Shape> outlines(const Settings& settings)
{
    std::vector<Grid> levels;
    for (int level = 0; level < settings.input.levelCount(); ++level) {
        const Axis pixels = levelAxis(settings.input.size, level * settings.input.levelStep);
        levels.push_back({pixels, pixels});
    }
    return outlines(settings, shapeOfLevels(levels));
}

} // namespace hmax
