#include "core/spiking/LatencyCode.h"

#include "core/base/Random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

using kernels::neuronStep;

// In nS. Left alone these cells fire by themselves, so a steady inhibition holds them near -70 mV.
constexpr float holdingInhibition = 10;
constexpr float driveOfNothing = 4.6F; // It fires a cell after about 19 ms.
constexpr float drivePerResponse = 20;
constexpr float synapseWeight = 300;

constexpr float restingTimeConstant = 10; // ms: 200 pF over the leak and that inhibition.
constexpr float largestResponse = 4;
constexpr int stepsShownAfterSpike = 25;

/// The step in which a spike at this time was seen. It reaches its targets before the next.
int stepOf(float time)
{
    return int(std::ceil(time / neuronStep - 1e-3F)) - 1;
}

Population::Cell restingCell()
{
    constexpr int settlingSteps = 1500;
    Population cell(1, {.voltage = -70, .h = 1});
    for (int step = 0; step < settlingSteps; ++step)
        cell.step({0, 1}, {.inhibition = holdingInhibition});
    return cell.cell(0);
}

} // namespace

/// Cells on the way to their first spikes. One that has fired gives its place to the last, so the work shrinks.
class LatencyCode::Race {
public:
    Race(const LatencyCode& code, std::span<const uint64_t> names, const Electrode& electrode)
        : m_code(code), m_electrode(electrode), m_cells(int(names.size()), code.m_resting), m_running(names.size()),
          m_places(names.size()), m_before(names.size()), m_times(names.size(), INFINITY)
    {
        std::iota(m_running.begin(), m_running.end(), 0);
        m_places = m_running;
        for (int cell = 0; cell < int(names.size()) && code.m_bath.jolt > 0; ++cell) {
            Population::Cell state = code.m_resting;
            state.noise = 1 + uint32_t(Random{int64_t(names[cell])}.uniform() * 4e9);
            m_cells.setCell(cell, state);
        }
    }

    /// Before the first step.
    void drive(int cell, float conductance)
    {
        Population::Cell state = m_cells.cell(cell);
        state.drive = conductance;
        m_cells.setCell(cell, state);
    }

    void excite(int cell, float conductance)
    {
        if (std::isinf(m_times[cell]))
            m_cells.excite(m_places[cell], conductance);
    }

    /// `before` is called ahead of each step.
    std::vector<float> run(const std::function<void(int step)>& before)
    {
        for (int step = 0; step < m_code.m_steps && !m_running.empty(); ++step) {
            before(step);
            const int count = int(m_running.size());
            for (int place = 0; place < count; ++place)
                m_before[place] = m_cells.voltage(place);
            const std::span<const int> above = m_cells.step({0, count}, m_code.m_bath);
            for (auto place = above.rbegin(); place != above.rend(); ++place)
                noteSpike(*place, step);
            if (m_electrode)
                record(step);
        }
        return std::move(m_times);
    }

private:
    void noteSpike(int place, int step)
    {
        float& time = m_times[m_running[place]];
        if (!std::isinf(time))
            return;
        const float share = (kernels::spikeVoltage - m_before[place]) / (m_cells.voltage(place) - m_before[place]);
        time = (float(step) + std::max(share, 0.01F)) * neuronStep;
        if (!m_electrode)
            retire(place);
    }

    void retire(int place)
    {
        m_cells.setCell(place, m_cells.cell(int(m_running.size()) - 1));
        m_running[place] = m_running.back();
        m_places[m_running[place]] = place;
        m_running.pop_back();
    }

    void record(int step) const
    {
        for (const int cell : m_running) {
            if (float(step - stepsShownAfterSpike) * neuronStep < m_times[cell])
                m_electrode(cell, m_cells.voltage(cell));
        }
    }

    const LatencyCode& m_code;
    const Electrode& m_electrode;
    Population m_cells;
    std::vector<int> m_running; ///< The cell in each place.
    std::vector<int> m_places;
    std::vector<float> m_before;
    std::vector<float> m_times;
};

LatencyCode::LatencyCode(double milliseconds, double noise)
    : m_steps(1000), m_bath{.inhibition = holdingInhibition}, m_resting(restingCell())
{
    // The tables come from the same two cells, without noise and with ample time. They are finest for weak responses.
    constexpr int entries = 4096;
    std::vector<float> responses;
    responses.reserve(entries);
    for (int i = entries - 1; i >= 0; --i)
        responses.push_back(largestResponse * float(std::pow(double(i) / (entries - 1), 2)));
    const std::vector<uint64_t> names(entries);
    std::vector<std::vector<float>> inputs;
    m_latencies = simulated(responses, names, {});
    for (const float time : m_latencies)
        inputs.push_back({time});
    std::ranges::reverse(m_latencies);
    const std::vector<float> times = complexCells(inputs, names);

    // Spikes travel in whole steps, so a run of responses gives one time. Its middle stands for it.
    for (int first = 0, end = 1; first < entries; first = end++) {
        while (end < entries && times[end] < times[first] + neuronStep / 2)
            ++end;
        m_times.push_back(times[first]);
        m_responses.push_back(end == entries ? 0 : (responses[first] + responses[end - 1]) / 2);
    }

    m_steps = int(std::lround(milliseconds / neuronStep));
    // An even distribution of half-width j has the variance j^2 / 3, and the leak keeps tau / 2 dt of those.
    m_bath.jolt = float(noise) * std::sqrt(3 * 2 * neuronStep / restingTimeConstant);
}

float LatencyCode::latencyOf(float response) const
{
    const int last = int(m_latencies.size()) - 1;
    const float place = std::sqrt(std::clamp(response / largestResponse, 0.0F, 1.0F)) * float(last);
    const int below = std::min(int(place), last - 1);
    const float time = m_latencies[below] + (place - float(below)) * (m_latencies[below + 1] - m_latencies[below]);
    return time <= float(m_steps) * neuronStep ? time : INFINITY;
}

std::vector<float> LatencyCode::simpleCells(std::span<const float> responses, std::span<const uint64_t> names,
                                            const Electrode& electrode) const
{
    const bool isNoisy = m_bath.jolt > 0;
    std::vector<float> times =
        isNoisy || electrode ? simulated(responses, names, electrode) : std::vector<float>(responses.size());
    if (!isNoisy)
        std::ranges::transform(responses, times.begin(), [this](float response) { return latencyOf(response); });
    return times;
}

std::vector<float> LatencyCode::simulated(std::span<const float> responses, std::span<const uint64_t> names,
                                          const Electrode& electrode) const
{
    Race race(*this, names, electrode);
    for (int cell = 0; cell < int(responses.size()); ++cell)
        race.drive(cell, driveOfNothing + drivePerResponse * std::clamp(responses[cell], 0.0F, largestResponse));
    return race.run([](int) {});
}

std::vector<float> LatencyCode::complexCells(std::span<const std::vector<float>> inputs,
                                             std::span<const uint64_t> names, const Electrode& electrode) const
{
    // A cell fires well within this of its first input, so later ones need not be delivered.
    constexpr float longestWait = 2;
    std::vector<std::vector<int>> arrivals(m_steps + 1);
    for (int cell = 0; cell < int(inputs.size()); ++cell) {
        const float first = inputs[cell].empty() ? INFINITY : std::ranges::min(inputs[cell]);
        for (const float time : inputs[cell]) {
            if (time < first + longestWait)
                arrivals[stepOf(time) + 1].push_back(cell);
        }
    }
    Race race(*this, names, electrode);
    return race.run([&](int step) {
        for (const int cell : arrivals[step])
            race.excite(cell, synapseWeight);
    });
}

float LatencyCode::responseOf(float time) const
{
    const size_t later = std::ranges::lower_bound(m_times, time) - m_times.begin();
    if (later == 0 || later == m_times.size())
        return later == 0 ? m_responses.front() : 0;
    const float share = (time - m_times[later - 1]) / (m_times[later] - m_times[later - 1]);
    return std::lerp(m_responses[later - 1], m_responses[later], share);
}

} // namespace hmax
