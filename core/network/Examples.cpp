#include "core/network/Examples.h"

#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/network/Keys.h"

#include <numeric>

namespace hmax {
namespace {

/// Past this, a layer's activities are computed again whenever they are needed.
constexpr size_t mostHeldBytes = size_t(160) << 20;

Settings settingsFor(const ImageSet& images, Settings settings)
{
    settings.stimulus = {};
    if (!images.bundled)
        return settings;
    if (settings.input.resize == Resize::None) {
        settings.input.resize = InputSettings().resize;
        settings.input.size = InputSettings().size;
    }
    const int least = settings.input.resize == Resize::LongSide ? 140 : 128;
    // A deep network may need every pixel that it is given.
    const int most = isPlainChain(settings) ? 256 : 512;
    settings.input.size = std::clamp(settings.input.size, least, most);
    return settings;
}

} // namespace

size_t byteSize(const Examples::Held& held)
{
    size_t bytes = 0;
    for (const std::shared_ptr<const Activity>& activity : held.activities)
        bytes += byteSize(*activity);
    return bytes;
}

Examples::Examples(const ImageSet& images, const Network& network, Cache& cache, const Job& job)
    : m_images(images), m_network(network), m_cache(cache), m_job(job),
      m_settings(settingsFor(images, network.settings))
{
}

std::string Examples::keyAt(int layer) const
{
    std::string key = "images " + std::to_string(m_images.identity) + ';' + inputKey(m_settings);
    for (const int step : pathTo(m_settings, layer))
        key += m_network.nodes[step].layer.key;
    return key;
}

const Examples::Held& Examples::inputs()
{
    const auto load = [&] {
        const int count = m_images.count();
        Held held{std::vector<std::shared_ptr<const Activity>>(count), std::vector<std::string>(count)};
        std::atomic<int> done = 0;
        parallelFor(count, m_job, [&](int image) {
            const std::shared_ptr<const Picture> picture = m_images.load(image);
            held.activities[image] = std::make_shared<const Activity>(
                naming(m_images.names[image], [&] { return inputOf(*picture, m_settings); }));
            held.hashes[image] = picture->hash();
            m_job.report(++done, count);
        });
        return held;
    };
    if (!m_inputs)
        m_inputs = m_cache.get<Held>(keyAt(inputLayer), load).value;
    return *m_inputs;
}

void Examples::visit(int layer, const Visitor& visitor, std::span<const int> images, size_t mostScales)
{
    std::vector<int> all(m_images.count());
    std::iota(all.begin(), all.end(), 0);
    if (images.empty())
        images = all;
    const auto keyOf = [&](int step) {
        return keyAt(step) + (step == layer && mostScales != SIZE_MAX ? std::to_string(mostScales) : "");
    };

    // The run starts from the highest layer that is held.
    inputs();
    std::vector<int> path = pathTo(m_settings, layer);
    std::shared_ptr<const Held> start = m_inputs;
    for (size_t step = path.size() - 1; step > 0; --step) {
        if (std::shared_ptr<const Held> held = m_cache.find<Held>(keyOf(path[step]))) {
            start = std::move(held);
            path.erase(path.begin(), path.begin() + ptrdiff_t(step));
            break;
        }
    }

    const bool worthHolding =
        path.size() > 1 && images.size() == all.size() && formOf(m_settings, layer) == Form::Stored;
    Held found{std::vector<std::shared_ptr<const Activity>>(all.size())};
    std::atomic<size_t> bytes = 0;
    std::atomic<int> done = 0;
    parallelFor(int(images.size()), m_job, [&](int i) {
        const int image = images[i];
        std::vector<Cached<Activity>> activities(m_network.nodes.size());
        activities[path.front()].value = start->activities[image];
        Cache nothingKept(0);
        runLayers(m_network, path, activities, nothingKept, m_job, mostScales);
        visitor(image, *activities[layer]);
        if (worthHolding && (bytes += byteSize(*activities[layer])) <= mostHeldBytes)
            found.activities[image] = activities[layer].value;
        m_job.report(++done, int(images.size()));
    });
    if (worthHolding && bytes <= mostHeldBytes)
        m_cache.put(keyOf(layer), std::make_shared<const Held>(std::move(found)));
}

} // namespace hmax
