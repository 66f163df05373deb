#include "core/network/Pipeline.h"

#include "core/backends/Backend.h"
#include "core/base/Hash.h"
#include "core/input/Colour.h"
#include "core/input/Film.h"
#include "core/input/Stimulus.h"
#include "core/network/Keys.h"

namespace hmax {
namespace {

Activity inputOfClip(Stack clip)
{
    const int middle = clip.planes() / 2;
    Maps levels{Stack::image(clip.rows(), clip.cols())};
    std::ranges::copy(clip.plane(middle), levels.front().row(0, 0));
    Activity input{shapeOfLevels(levels)};
    input.maps = std::make_shared<const Maps>(std::move(levels));
    input.clip = std::make_shared<const Stack>(std::move(clip));
    return input;
}

Activity greyInputOf(const Picture& picture, const Settings& settings, const Job& job)
{
    if (settings.seesMotion())
        return inputOfClip(presentedClip(picture, settings.stimulus, settings.input, settings.seed));
    const std::shared_ptr<const Backend> backend = backendFor(settings.datapath);
    Maps levels =
        settings.stimulus == StimulusSettings()
            ? backend->input(picture, settings.input, job)
            : backend->input(presented(picture, settings.stimulus, settings.input, settings.seed), settings.input, job);
    Activity input{shapeOfLevels(levels)};
    input.maps = std::make_shared<const Maps>(std::move(levels));
    return input;
}

} // namespace

Activity inputOf(const Picture& picture, const Settings& settings, const Job& job)
{
    Activity input = greyInputOf(picture, settings, job);
    if (settings.seesColour())
        input.opponents = std::make_shared<const Maps>(
            opponentLevels(*input.maps, picture, settings.stimulus, settings.input, settings.seed));
    return input;
}

std::string hashAsSeen(const Picture& picture, const Settings& settings)
{
    Hash hash;
    hash.add(settings.seesMotion() ? clipHash(picture) : picture.hash());
    for (const Picture& opponent : settings.seesColour() ? picture.opponents() : std::vector<Picture>())
        hash.add(opponent.hash());
    return hash.digits();
}

void runLayers(const Network& network, std::span<const int> layers, std::vector<Cached<Activity>>& activities,
               Cache& cache, const Job& job, size_t mostScales)
{
    std::vector<size_t> scales(layers.size(), mostScales);
    for (size_t i = layers.size() - 1; i > 0 && mostScales != SIZE_MAX; --i)
        scales[i - 1] = network.nodes[layers[i]].layer->scalesNeededFor(scales[i]);

    for (size_t i = 0; i < layers.size(); ++i) {
        if (activities[layers[i]].value)
            continue;
        const Cached<Layer>& layer = network.nodes[layers[i]].layer;
        const Cached<Activity>& from = activities[sourceOf(network.settings, layers[i])];
        activities[layers[i]] = cache.get<Activity>(
            from.key + layer.key, [&] { return layer->run(*from, {.job = job, .mostScales = scales[i]}); });
    }
}

Result Pipeline::run(const Frame& frame, const Network& network, const LayerNames& wanted, const Job& job)
{
    if (frame.identity != m_frame)
        m_cache.clear();
    m_frame = frame.identity;

    const Settings& settings = network.settings;
    Result result{network, frame.picture, std::vector<Cached<Activity>>(settings.layers.size())};
    result.activities[inputLayer] =
        m_cache.get<Activity>(inputKey(settings), [&] { return inputOf(*frame.picture, settings, job); });
    runLayers(network, layersLeadingTo(settings, wanted), result.activities, m_cache, job);
    return result;
}

Result runOnce(const Frame& frame, const Network& network, const LayerNames& wanted, const Job& job)
{
    return Pipeline(0).run(frame, network, wanted, job);
}

std::vector<float> Result::features() const
{
    std::vector<float> all;
    for (const std::string& layer : featureLayers(settings()))
        all.insert(all.end(), at(layer).values.begin(), at(layer).values.end());
    return all;
}

double Result::milliseconds(int layer) const
{
    if (!activities[layer].value)
        return 0;
    double total = std::max(0.0, activities[layer].milliseconds - at(layer).matchMilliseconds);
    for (const int reader : readersOf(settings(), layer))
        total += activities[reader].value ? at(reader).matchMilliseconds : 0;
    return total;
}

int64_t Result::operations(int layer) const
{
    int64_t total = at(layer).operations;
    for (const int reader : readersOf(settings(), layer))
        total += activities[reader].value ? at(reader).matchOperations : 0;
    return total;
}

double Result::totalMilliseconds() const
{
    double total = 0;
    for (int layer = 0; layer < int(activities.size()); ++layer)
        total += milliseconds(layer);
    return total;
}

std::string Result::key() const
{
    std::string all;
    for (int layer = 0; layer < int(activities.size()); ++layer) {
        if (readersOf(settings(), layer).empty())
            all += activities[layer].key;
    }
    return all;
}

} // namespace hmax
