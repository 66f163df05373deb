#include "core/recognition/Sources.h"

#include "core/base/Parallel.h"
#include "core/layers/Sampling.h"
#include "core/network/Pipeline.h"

#include <map>

namespace hmax {
namespace {

/// Models before version 3 hold no hashes. Their sources are known by their names, and by the crops that they keep.
bool showsCropOf(const Model& model, const std::string& layer, int unit, const Picture& picture)
{
    const Dictionary& dictionary = *model.of(layer).dictionary;
    const Origin& stored = *dictionary.originOf(unit);
    const Settings settings = model.provenance.settings.value_or(Settings());
    const Activity input = inputOf(picture, settings);
    const Shape cutFrom = outlines(settings, input.shape)[sourceOf(settings, settings.indexOf(layer))];
    if (stored.band >= int(cutFrom.scales.size()))
        return false;
    Origin again = stored;
    drawThumbnail(again, input.maps->front(),
                  (dictionary.sideOf(unit) + 1) * cutFrom.scales[stored.band].grid.x.spacing);
    int difference = 0;
    for (size_t i = 0; i < stored.thumbnail.size(); ++i)
        difference += std::abs(stored.thumbnail[i] - again.thumbnail[i]);
    constexpr int greyLevelsAllowed = 3;
    return difference < greyLevelsAllowed * int(stored.thumbnail.size());
}

std::string withoutFolders(const std::string& name)
{
    return name.substr(name.rfind('/') + 1);
}

SourcesOfImages sourcesOfLayer(const Model& model, const std::string& layer, const ImageSet& images, const Job& job)
{
    const Dictionary& dictionary = *model.of(layer).dictionary;
    std::map<int, int> largestUnitOfSource;
    for (int unit = 0; unit < dictionary.count(); ++unit) {
        if (const Origin* origin = dictionary.originOf(unit))
            largestUnitOfSource[origin->image] = unit;
    }
    // Clustering and whitening draw on every image, not only on the prototypes' origins.
    const std::optional<Settings>& cutUnder = model.provenance.settings;
    const bool drawsOnAll =
        cutUnder && !cutUnder->of<MatchSettings>(cutUnder->indexOf(layer)).dictionary.isPlainlyCut();
    for (int image = 0; drawsOnAll && image < int(dictionary.imageHashes.size()); ++image)
        largestUnitOfSource.try_emplace(image, 0);
    SourcesOfImages sources(images.count());
    std::atomic<int> done = 0;
    parallelFor(largestUnitOfSource.empty() ? 0 : images.count(), job, [&](int image) {
        const std::shared_ptr<const Picture> picture = images.load(image);
        const std::string hash = picture->hash();
        const std::string name = withoutFolders(images.names[image]);
        for (const auto& [source, unit] : largestUnitOfSource) {
            const std::string& known = dictionary.imageHashes[source];
            const bool same = known.empty() ? dictionary.originOf(unit) &&
                                                  withoutFolders(dictionary.imageNames[source]) == name &&
                                                  showsCropOf(model, layer, unit, *picture)
                                            : known == hash;
            if (same)
                sources[image].push_back(source);
        }
        job.report(++done, images.count());
    });
    return sources;
}

} // namespace

DictionarySources findSources(const Model& model, const ImageSet& images, const Job& job)
{
    DictionarySources sources;
    for (const auto& [layer, learnt] : model.layers) {
        if (learnt.dictionary)
            sources[layer] = sourcesOfLayer(model, layer, images, job);
    }
    return sources;
}

} // namespace hmax
