#include "core/analysis/Baseline.h"

#include "core/base/Naming.h"
#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

std::vector<float> c2WithoutOwnPrototypes(const Result& result)
{
    const Dictionary& dictionary = *result.network.dictionary;
    const std::string picture = result.picture->hash();
    std::vector<float> c2 = *result.c2;
    if (std::ranges::count(dictionary.imageHashes, picture) == 0)
        return c2;
    for (int unit = 0; unit < int(c2.size()); ++unit) {
        if (dictionary.wasCutFrom(unit, picture))
            c2[unit] = unknown;
    }
    return c2;
}

struct Observation {
    std::array<PerMap<Moments>, 3> maps;
    std::vector<float> c2;
};

Observation observe(const Result& result, bool withMaps)
{
    Observation observation{{}, c2WithoutOwnPrototypes(result)};
    const std::array layers{&*result.input, &*result.s1, &*result.c1};
    for (size_t layer = 0; withMaps && layer < layers.size(); ++layer) {
        for (const Stack& maps : *layers[layer]) {
            std::vector<Moments>& planes = observation.maps[layer].emplace_back(maps.planes());
            for (int plane = 0; plane < maps.planes(); ++plane)
                planes[plane].add(maps.plane(plane));
        }
    }
    return observation;
}

PerMap<Spread> spreadsOfMaps(const std::vector<Observation>& observations, size_t layer)
{
    PerMap<Spread> spreads;
    for (size_t scale = 0; scale < observations.front().maps[layer].size(); ++scale) {
        spreads.emplace_back();
        for (size_t plane = 0; plane < observations.front().maps[layer][scale].size(); ++plane) {
            Moments all;
            for (const Observation& observation : observations)
                all += observation.maps[layer][scale][plane];
            spreads.back().push_back(all.spread());
        }
    }
    return spreads;
}

} // namespace

Network atScaleOf(Network network, const ImageSet& images, const Stack& typical)
{
    InputSettings& input = network.settings.input;
    if (images.bundled && input.resize == Resize::None) {
        input.resize = Resize::Square;
        input.size = int(std::sqrt(typical.cells()));
    }
    return network;
}

Baseline measureBaseline(const Network& network, const ImageSet& images, BaselineOptions options, const Job& job)
{
    constexpr int fewestImages = 16;
    constexpr double largestFullSize = 256;
    Network plain = network;
    plain.settings.stimulus = {};
    const double affordable =
        options.mostImages * std::min(1.0, std::pow(largestFullSize / plain.settings.input.size, 2));
    const int count = std::min(images.count(), std::max(fewestImages, int(affordable)));

    std::vector<Observation> observations(count);
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        const int image = int(int64_t(i) * images.count() / count);
        const Frame frame{images.load(image)};
        observations[i] = observe(naming(images.names[image], [&] { return runOnce(frame, plain, Stage::C2, job); }),
                                  options.withMaps);
        job.report(++done, count);
    });

    Baseline baseline;
    for (size_t layer = 0; layer < baseline.maps.size(); ++layer)
        baseline.maps[layer] = spreadsOfMaps(observations, layer);
    for (size_t unit = 0; unit < observations.front().c2.size(); ++unit) {
        Moments all;
        for (const Observation& observation : observations)
            all.add({&observation.c2[unit], 1});
        baseline.c2.push_back(all.spread());
    }
    return baseline;
}

std::vector<float> standardisedC2(const Result& result, const Baseline& baseline)
{
    const double sign = result.settings().c2.output == UnitOutput::Similarity ? -1 : 1;
    std::vector<float> values = c2WithoutOwnPrototypes(result);
    for (size_t unit = 0; unit < values.size(); ++unit)
        values[unit] = float(sign * (values[unit] - baseline.c2[unit].mean) * baseline.c2[unit].scale());
    return values;
}

} // namespace hmax
