#include "core/network/Model.h"

#include "core/layers/MatchLayer.h"
#include "core/network/Parameter.h"
#include "core/network/Topology.h"

#include <algorithm>

namespace hmax {
namespace {

/// The settings that would cut dictionaries of this model's shape.
Settings describing(const Model& model)
{
    if (model.provenance.settings)
        return *model.provenance.settings;
    // Files from other programs come from Serre's filter bank.
    const std::vector<PrototypeSet>& sets = model.of("s2").dictionary->sets;
    Settings settings;
    settings.first<FilterSettings>().orientations = sets.front().planes;
    DictionarySettings& dictionary = settings.first<MatchSettings>().dictionary;
    dictionary.prototypesPerSize = sets.front().count();
    dictionary.sizes.clear();
    for (const PrototypeSet& set : sets)
        dictionary.sizes.push_back(set.side);
    return settings;
}

/// Whether a setting changes the maps that some prototypes are cut from.
bool liesBelowADictionary(const Parameter& row, const Settings& settings)
{
    if (row.layer.empty())
        return row.phase == Phase::Response || row.phase == Phase::Quantization;
    const int layer = settings.indexOf(row.layer);
    const auto isAbove = [&](int match) {
        return match != layer && std::ranges::count(pathTo(settings, match), layer) > 0;
    };
    return row.phase != Phase::Dictionary && std::ranges::any_of(settings.layersWith<MatchSettings>(), isAbove);
}

} // namespace

Learnt Model::of(const std::string& layer) const
{
    const auto found = layers.find(layer);
    return found == layers.end() ? Learnt() : found->second;
}

int Model::prototypeCount() const
{
    int count = 0;
    for (const auto& [name, learnt] : layers)
        count += learnt.dictionary ? learnt.dictionary->count() : 0;
    return count;
}

std::shared_ptr<const Model> dictionariesOf(const Model& model)
{
    Model bare{.provenance = model.provenance, .settings = model.settings, .title = model.title};
    for (const auto& [name, learnt] : model.layers)
        bare.layers[name].dictionary = learnt.dictionary;
    return std::make_shared<const Model>(std::move(bare));
}

std::optional<Text> misfitOf(const Model& model, const Settings& settings)
{
    const Settings learnt = describing(model);
    if (!sameLayers(learnt, settings))
        return Text("The model in %1 is of a network with other layers: %2.")
            .arg(model.title)
            .arg(joined(namesOf(learnt), ", "));
    std::vector<Shape> shapes = outlines(settings);
    for (int layer = 1; layer < int(shapes.size()); ++layer) {
        const LayerSpec& spec = settings.layers[layer];
        const Shape& from = shapes[sourceOf(settings, layer)];
        const auto* match = spec.find<MatchSettings>();
        if (!match) {
            shapes[layer] = spec.kind->outline(spec.settings, from);
            continue;
        }
        const Dictionary& dictionary = *model.of(spec.name).dictionary;
        const PrototypeSet& set = dictionary.sets.front();
        const Shape cutFrom = outlines(learnt)[sourceOf(settings, layer)];
        if (from.meaning == Planes::Angles && cutFrom.angles() != from.angles())
            return Text("The dictionary in %1 has %2 orientations, but s1.orientations is %3.")
                .arg(model.title)
                .arg(cutFrom.angles())
                .arg(from.angles());
        shapes[layer] = shapeOfMatches(dictionary, match->border, from);
        const bool poolable = shapes[layer].sharedGrids || feedsOnlyFeatures(settings, layer);
        const bool sameWhitening = bool(set.whitening) == (match->dictionary.whitenedComponents > 0);
        if (set.planes != from.planes || !sameWhitening || (set.isSparse() && !match->sparse) || !poolable)
            return Text("The dictionary in %1 does not fit layer %2 under these settings.")
                .arg(model.title)
                .arg(spec.name);
    }
    return {};
}

std::vector<const Parameter*> staleSettings(const Model& model, const Settings& settings)
{
    std::vector<const Parameter*> rows = differences(describing(model), settings);
    std::erase_if(rows, [&](const Parameter* row) { return !liesBelowADictionary(*row, settings); });
    return rows;
}

std::vector<Text> checkFit(const Model& model, const Settings& settings)
{
    if (const std::optional<Text> misfit = misfitOf(model, settings))
        throw Error(*misfit);

    const Settings learnt = describing(model);
    const bool recorded = model.provenance.settings.has_value();
    std::vector<Text> warnings;
    for (const Parameter* row : differences(learnt, settings)) {
        if (isFixedByModel(*row, settings) && recorded && row->key != "seed")
            warnings.push_back(Text("%1 has no effect on the dictionary in %2.").arg(row->key).arg(model.title));
    }
    std::vector<std::string> stale;
    for (const Parameter* row : staleSettings(model, settings))
        stale.push_back(row->key + '=' + row->get(learnt));
    if (!stale.empty()) {
        const Text warning = recorded ? Text("The dictionary in %1 is stale: it was learnt with %2.")
                                      : Text("The dictionary in %1 may not fit: such files are learnt with %2.");
        warnings.push_back(warning.arg(model.title).arg(joined(stale, ", ")));
    }
    if (model.provenance.offCentreBoxes)
        warnings.push_back(Text("The dictionary in %1 is stale: it was learnt with the box filters of version 0.3.0.")
                               .arg(model.title));
    return warnings;
}

bool isFixedByModel(const Parameter& row, const Settings& settings)
{
    if (row.key != "seed")
        return row.phase == Phase::Dictionary;
    const auto drawsPositions = [&](int match) {
        return settings.of<MatchSettings>(match).sampling == Sampling::Random;
    };
    const StimulusKind shown = settings.stimulus.kind;
    return shown != StimulusKind::Noise && shown != StimulusKind::Scrambled && shown != StimulusKind::Dots &&
           std::ranges::none_of(settings.layersWith<MatchSettings>(), drawsPositions);
}

void checkChangeable(const Model& model, const Settings& before, const Settings& after)
{
    const Settings learnt = describing(model);
    for (const Parameter* row : differences(before, after)) {
        if (isFixedByModel(*row, after) && row->existsIn(learnt) && row->get(after) != row->get(learnt))
            throw UsageError(
                Text("%1=%2 cannot be applied, since the dictionary comes from %3. Leave out the setting or the model.")
                    .arg(row->key)
                    .arg(row->get(after))
                    .arg(model.title));
    }
}

std::optional<Text> classifierMisfit(const Model& model, const Settings& settings)
{
    if (!sameLayers(*model.settings, settings))
        return misfitOf(model, settings);
    for (const Parameter* row : differences(*model.settings, settings)) {
        const bool shapesFeatures = row->phase >= Phase::Input && row->phase <= Phase::Output;
        const bool harmless = row->key.ends_with(".search") || row->key == "input.black" || row->key == "input.white";
        if (shapesFeatures && !harmless && !isFixedByModel(*row, withoutStimulus(settings)))
            return Text("The classifier in %1 was trained with %2=%3, not %4.")
                .arg(model.title)
                .arg(row->key)
                .arg(row->get(*model.settings))
                .arg(row->get(settings));
    }
    return {};
}

} // namespace hmax
