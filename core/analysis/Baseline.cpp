#include "core/analysis/Baseline.h"

#include "core/base/Naming.h"
#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

std::vector<float> withoutOwnPrototypes(const Result& result, int layer)
{
    const Dictionary& dictionary = result.network.dictionaryOf(layer);
    const std::string picture = result.picture->hash();
    std::vector<float> values = result.at(layer).values;
    if (std::ranges::count(dictionary.imageHashes, picture) == 0)
        return values;
    for (int unit = 0; unit < int(values.size()); ++unit) {
        if (dictionary.wasCutFrom(unit, picture))
            values[unit] = unknown;
    }
    return values;
}

/// One layer on one image. A global pool counts as one scale, with a plane a unit.
PerMap<Moments> observe(const Result& result, int layer, bool withMaps)
{
    PerMap<Moments> moments;
    const Activity& activity = result.at(layer);
    if (activity.shape.form == Form::Values) {
        moments.emplace_back();
        for (const float value : withoutOwnPrototypes(result, layer))
            moments.back().emplace_back().add({&value, 1});
    } else if (activity.maps && withMaps) {
        for (const Stack& maps : *activity.maps) {
            moments.emplace_back();
            for (int plane = 0; plane < maps.planes(); ++plane)
                moments.back().emplace_back().add(maps.plane(plane));
        }
    }
    return moments;
}

PerMap<Spread> spreadsOver(const std::vector<PerMap<Moments>>& images)
{
    PerMap<Spread> spreads(images.front().size());
    for (size_t scale = 0; scale < spreads.size(); ++scale) {
        for (size_t plane = 0; plane < images.front()[scale].size(); ++plane) {
            Moments all;
            for (const PerMap<Moments>& image : images)
                all += image[scale][plane];
            spreads[scale].push_back(all.spread());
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

    const int layers = int(network.nodes.size());
    std::vector observations(layers, std::vector<PerMap<Moments>>(count));
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        const int image = int(int64_t(i) * images.count() / count);
        const Frame frame{images.load(image)};
        const Result result = naming(images.names[image], [&] { return runOnce(frame, plain, {}, job); });
        for (int layer = 0; layer < layers; ++layer)
            observations[layer][i] = observe(result, layer, options.withMaps);
        job.report(++done, count);
    });

    Baseline baseline{std::vector<Baseline::OfLayer>(layers)};
    for (int layer = 0; layer < layers; ++layer) {
        if (formOf(network.settings, layer) == Form::Values)
            baseline.layers[layer].units = spreadsOver(observations[layer]).front();
        else
            baseline.layers[layer].maps = spreadsOver(observations[layer]);
    }
    return baseline;
}

std::vector<float> standardisedUnits(const Result& result, int layer, const Baseline& baseline)
{
    const bool falling = result.settings().of<GlobalPoolSettings>(layer).output == UnitOutput::Similarity;
    const std::vector<Spread>& spreads = baseline.layers[layer].units;
    std::vector<float> values = withoutOwnPrototypes(result, layer);
    for (size_t unit = 0; unit < values.size(); ++unit)
        values[unit] = float((falling ? -1 : 1) * (values[unit] - spreads[unit].mean) * spreads[unit].scale());
    return values;
}

std::vector<float> standardisedFeatures(const Result& result, const Baseline& baseline)
{
    std::vector<float> features;
    for (const int layer : result.settings().layersWith<GlobalPoolSettings>())
        std::ranges::copy(standardisedUnits(result, layer, baseline), std::back_inserter(features));
    return features;
}

} // namespace hmax
