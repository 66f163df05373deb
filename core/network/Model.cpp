#include "core/network/Model.h"

#include "core/settings/Parameter.h"

#include <algorithm>
#include <atomic>

namespace hmax {
namespace {

/// The settings that would cut a dictionary of this one's shape.
Settings describing(const Dictionary& dictionary)
{
    if (dictionary.learntUnder)
        return *dictionary.learntUnder;
    Settings settings; // Files from other programs come from Serre's filter bank.
    settings.s1.orientations = dictionary.sets.front().planes;
    settings.dictionary.prototypesPerSize = dictionary.sets.front().count();
    settings.dictionary.sizes.clear();
    for (const PrototypeSet& set : dictionary.sets)
        settings.dictionary.sizes.push_back(set.side);
    return settings;
}

} // namespace

uint64_t newIdentity()
{
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

std::shared_ptr<const ImageSet> subsetOf(const std::shared_ptr<const ImageSet>& images, const std::vector<int>& indices)
{
    auto subset = std::make_shared<ImageSet>();
    subset->title = images->title;
    subset->bundled = images->bundled;
    for (const int index : indices) {
        subset->names.push_back(images->names[index]);
        subset->takes.push_back(images->takeOf(index));
    }
    subset->load = [images, indices](int i) { return images->load(indices[i]); };
    return subset;
}

bool fits(const Model& model, const Settings& settings)
{
    return model.dictionary->sets.front().planes == settings.s1.orientations;
}

std::vector<Text> checkFit(const Model& model, const Settings& settings)
{
    const Dictionary& dictionary = *model.dictionary;
    if (!fits(model, settings))
        throw Error(Text("The dictionary in %1 has %2 orientations, but s1.orientations is %3.")
                        .arg(model.title)
                        .arg(dictionary.sets.front().planes)
                        .arg(settings.s1.orientations));

    const Settings learnt = describing(dictionary);
    std::vector<Text> warnings;
    std::vector<std::string> stale;
    for (const Parameter* row : differences(learnt, settings)) {
        if (isFixedByModel(*row, settings) && dictionary.learntUnder && row->key != "seed")
            warnings.push_back(Text("%1 has no effect on the dictionary in %2.").arg(row->key).arg(model.title));
        else if (row->stage > Stage::Input && row->stage < Stage::Dictionary)
            stale.push_back(std::string(row->key) + '=' + row->get(learnt));
    }
    if (!stale.empty()) {
        const Text warning = dictionary.learntUnder
                                 ? Text("The dictionary in %1 is stale: it was learnt with %2.")
                                 : Text("The dictionary in %1 may not fit: such files are learnt with %2.");
        warnings.push_back(warning.arg(model.title).arg(joined(stale, ", ")));
    }
    if (dictionary.offCentreBoxes)
        warnings.push_back(Text("The dictionary in %1 is stale: it was learnt with the box filters of version 0.3.0.")
                               .arg(model.title));
    return warnings;
}

bool isFixedByModel(const Parameter& row, const Settings& settings)
{
    const bool seedDraws = settings.s2.sampling == Sampling::Random || settings.stimulus.kind == StimulusKind::Noise ||
                           settings.stimulus.kind == StimulusKind::Scrambled;
    return row.stage == Stage::Dictionary && !(row.key == "seed" && seedDraws);
}

void checkChangeable(const Model& model, const Settings& before, const Settings& after)
{
    const Settings learnt = describing(*model.dictionary);
    for (const Parameter* row : differences(before, after)) {
        if (isFixedByModel(*row, after) && row->get(after) != row->get(learnt))
            throw UsageError(
                Text("%1=%2 cannot be applied, since the dictionary comes from %3. Leave out the setting or the model.")
                    .arg(row->key)
                    .arg(row->get(after))
                    .arg(model.title));
    }
}

std::optional<Text> classifierMisfit(const Model& model, const Settings& settings)
{
    for (const Parameter* row : differences(*model.settings, settings)) {
        const bool shapesFeatures = row->stage >= Stage::Input && row->stage <= Stage::C2;
        const bool harmless = row->key == "s2.search" || row->key == "input.black" || row->key == "input.white";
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
