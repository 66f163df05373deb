#include "core/recognition/Sources.h"

#include "core/backends/Pooling.h"
#include "core/base/Parallel.h"
#include "core/layers/Sampling.h"
#include "core/network/Stages.h"

#include <map>

namespace hmax {
namespace {

/// Models before version 3 hold no hashes. Their sources are known by their names, and by the crops that they keep.
bool showsCropOf(const Dictionary& dictionary, int unit, const Picture& picture)
{
    const Origin& stored = *dictionary.originOf(unit);
    const Settings settings = dictionary.learntUnder.value_or(Settings());
    const Maps input = inputOf(picture, settings);
    const std::vector<Band> bands = layOutBands(input, settings.s1.sizes, settings.c1);
    if (stored.band >= int(bands.size()))
        return false;
    Origin again = stored;
    drawThumbnail(again, input.front(), (dictionary.sideOf(unit) + 1) * bands[stored.band].x.spacing);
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

} // namespace

std::vector<std::vector<int>> findSources(const Dictionary& dictionary, const ImageSet& images, const Job& job)
{
    std::map<int, int> largestUnitOfSource;
    for (int unit = 0; unit < dictionary.count(); ++unit) {
        if (const Origin* origin = dictionary.originOf(unit))
            largestUnitOfSource[origin->image] = unit;
    }
    std::vector<std::vector<int>> sources(images.count());
    std::atomic<int> done = 0;
    parallelFor(largestUnitOfSource.empty() ? 0 : images.count(), job, [&](int image) {
        const std::shared_ptr<const Picture> picture = images.load(image);
        const std::string hash = picture->hash();
        const std::string name = withoutFolders(images.names[image]);
        for (const auto& [source, unit] : largestUnitOfSource) {
            const std::string& known = dictionary.imageHashes[source];
            const bool same = known.empty() ? withoutFolders(dictionary.imageNames[source]) == name &&
                                                  showsCropOf(dictionary, unit, *picture)
                                            : known == hash;
            if (same)
                sources[image].push_back(source);
        }
        job.report(++done, images.count());
    });
    return sources;
}

} // namespace hmax
