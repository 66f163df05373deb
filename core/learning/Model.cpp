#include "core/learning/Model.h"

#include "core/settings/Parameter.h"

#include <atomic>

namespace hmax {

uint64_t newIdentity()
{
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

std::vector<Text> checkFit(const Model& model, const Settings& settings)
{
    const int planes = model.dictionary->sets.front().planes;
    if (planes != settings.s1.orientations)
        throw Error(Text("The dictionary in %1 has %2 orientations, but s1.orientations is %3.")
                        .arg(model.title)
                        .arg(planes)
                        .arg(settings.s1.orientations));

    // Files from other programs come from Serre's filter bank.
    const Settings learnt = model.settings.value_or(Settings{});
    std::vector<Text> warnings;
    std::string stale;
    for (const Parameter* row : differences(learnt, settings)) {
        if (row->stage == Stage::Dictionary && model.settings &&
            (row->key != "seed" || settings.s2.sampling != Sampling::Random))
            warnings.push_back(Text("%1 has no effect on the dictionary in %2.").arg(row->key).arg(model.title));
        else if (row->stage > Stage::Input && row->stage < Stage::Dictionary)
            stale.append(stale.empty() ? "" : ", ").append(row->key).append("=").append(row->get(learnt));
    }
    if (!stale.empty())
        warnings.push_back((model.settings ? Text("The dictionary in %1 is stale: it was learnt with %2.")
                                           : Text("The dictionary in %1 may not fit: such files are learnt with %2."))
                               .arg(model.title)
                               .arg(stale));
    return warnings;
}

std::optional<Text> classifierMisfit(const Model& model, const Settings& settings)
{
    for (const Parameter* row : differences(*model.settings, settings)) {
        const bool matters =
            row->stage >= Stage::Input && row->stage <= Stage::C2 && row->key != "s2.search" &&
            (row->stage != Stage::Dictionary || (row->key == "seed" && settings.s2.sampling == Sampling::Random));
        if (matters)
            return Text("The classifier in %1 was trained with %2=%3, not %4.")
                .arg(model.title)
                .arg(row->key)
                .arg(row->get(*model.settings))
                .arg(row->get(settings));
    }
    return {};
}

} // namespace hmax
