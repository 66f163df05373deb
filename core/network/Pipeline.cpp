#include "core/network/Pipeline.h"

#include "core/backends/Pooling.h"
#include "core/input/Input.h"
#include "core/input/Stimulus.h"
#include "core/layers/C2.h"
#include "core/network/Stages.h"

namespace hmax {

// For the cache.
static size_t byteSize(const Matches& matches)
{
    return matches.units.size() * sizeof(Match);
}

Result Pipeline::run(const Frame& frame, const Network& network, Stage last, const Job& job)
{
    if (frame.identity != m_frame)
        m_cache.clear();
    m_frame = frame.identity;

    const Settings& settings = network.settings;

    Result result;
    result.network = network;
    result.picture = frame.picture;
    // Stimuli are drawn with the seed and at input.size, even where no later stage uses those.
    const bool plain = settings.stimulus == StimulusSettings();
    const std::string drawing =
        plain ? "" : std::to_string(settings.dictionary.seed) + " " + std::to_string(settings.input.size);
    result.input = m_cache.get<Maps>(stageKey(settings, Stage::Stimulus, Stage::Input) + drawing, [&] {
        return plain ? inputOf(*frame.picture, settings, job)
                     : inputOf(presented(*frame.picture, settings), settings, job);
    });
    if (last < Stage::S1)
        return result;

    result.s1 = m_cache.get<Maps>(result.input.key + network.filters.key, [&] {
        return network.filters->apply(*result.input, settings.s1.border, settings.s1.inhibition, job);
    });
    if (last < Stage::C1)
        return result;

    result.pooled = m_cache.get<Maps>(result.s1.key + stageKey(settings, Stage::C1, Stage::C1),
                                      [&] { return c1Of(*result.input, *result.s1, settings, job); });
    result.c1 = result.pooled;
    if (network.quantizers.value)
        result.c1 = m_cache.get<Maps>(result.pooled.key + network.quantizers.key,
                                      [&] { return quantized(*result.pooled, *network.quantizers); });
    if (last < Stage::S2)
        return result;

    result.matches = m_cache.get<Matches>(result.c1.key + network.matcher.key, [&] {
        const Stack& finest = result.input->front();
        return network.matcher->match(*result.c1, finest.y().extent(), finest.x().extent(), job);
    });
    const Stopwatch watch;
    result.c2.value = std::make_shared<const std::vector<float>>(
        computeC2(result.matches->units, *network.dictionary, settings.c2, network.c2Calibration.value.get()));
    result.c2.milliseconds = watch.milliseconds();
    return result;
}

Result runOnce(const Frame& frame, const Network& network, Stage last, const Job& job)
{
    return Pipeline(0).run(frame, network, last, job);
}

std::vector<Maps> Result::s2Maps(std::span<const int> units) const
{
    return network.matcher->maps(*c1, input->front().y().extent(), input->front().x().extent(), units);
}

double Result::milliseconds(Stage stage) const
{
    switch (stage) {
    case Stage::Input: return input.milliseconds;
    case Stage::S1: return s1.milliseconds;
    case Stage::C1: return pooled.milliseconds + (network.quantizers.value ? c1.milliseconds : 0);
    case Stage::S2: return matches.milliseconds;
    case Stage::C2: return c2.milliseconds;
    default: return 0;
    }
}

double Result::totalMilliseconds() const
{
    double total = 0;
    for (const Stage stage : {Stage::Input, Stage::S1, Stage::C1, Stage::S2, Stage::C2})
        total += milliseconds(stage);
    return total;
}

int64_t Result::operations(Stage stage) const
{
    const auto values = [](const Maps& layer) { return int64_t(byteSize(layer) / sizeof(float)); };
    switch (stage) {
    case Stage::S1: return values(*input) * network.filters->multipliesPerPixel();
    case Stage::C1: return 2 * values(*s1); // Windows overlap by half, so each row of S1 is compared twice.
    case Stage::S2: return matches->operations;
    case Stage::C2: return int64_t(c2->size());
    default: return 0;
    }
}

} // namespace hmax
