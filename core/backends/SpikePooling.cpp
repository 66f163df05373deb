#include "core/backends/SpikePooling.h"

#include <algorithm>
#include <bit>

namespace hmax {
namespace {

/// So many cells stay in the first-level cache from step to step.
constexpr size_t cellsAtOnce = 768;

/// What a complex cell's noise follows from.
float firstOf(const std::vector<float>& times)
{
    return times.empty() ? INFINITY : std::ranges::min(times);
}

} // namespace

SpikePooling::SpikePooling(const PoolSettings& settings, int64_t seed)
    : m_code(settings.spikeTime, settings.spikeNoise), m_seed(seed)
{
}

uint64_t SpikePooling::nameOf(Cell cell, float response) const
{
    constexpr uint64_t prime = 0x100000001b3;
    auto name = uint64_t(m_seed);
    for (const int part : {cell.scale, cell.plane, cell.y, cell.x, std::bit_cast<int>(response)})
        name = (name ^ uint32_t(part)) * prime;
    return name;
}

Stack SpikePooling::firstSpikes(const Maps& from, int scale, int fromPlane, int plane, const Job& job) const
{
    const Stack& maps = from[scale];
    Stack times(1, maps.y(), maps.x(), unknown);
    std::vector<float*> places;
    std::vector<float> responses;
    std::vector<uint64_t> names;
    const auto fire = [&] {
        job.throwIfCancelled();
        const std::vector<float> fired = m_code.simpleCells(responses, names);
        for (size_t i = 0; i < fired.size(); ++i)
            *places[i] = fired[i];
        places.clear();
        responses.clear();
        names.clear();
    };
    for (int y = 0; y < maps.rows(); ++y) {
        for (int x = 0; x < maps.cols(); ++x) {
            const float response = maps.at(fromPlane, y, x);
            if (std::isnan(response))
                continue;
            places.push_back(&times.at(0, y, x));
            responses.push_back(response);
            names.push_back(nameOf({scale, plane, y, x}, response));
            if (places.size() == cellsAtOnce)
                fire();
        }
    }
    fire();
    return times;
}

void SpikePooling::pool(const Maps& from, int fromPlane, const Band& band, Stack& pooled, int plane,
                        const Job& job) const
{
    Maps times(from.size());
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale)
        times[scale] = firstSpikes(from, scale, fromPlane, plane, job);

    std::vector<std::vector<float>> inputs(pooled.cols());
    std::vector<uint64_t> names(pooled.cols());
    for (int y = 0; y < pooled.rows(); ++y) {
        for (int x = 0; x < pooled.cols(); ++x) {
            inputs[x].clear();
            forEachPooledCell(times, band, 0, y, x, [&](int, int, int, float time) { inputs[x].push_back(time); });
            names[x] = ~nameOf({band.scales.begin, plane, y, x}, firstOf(inputs[x]));
        }
        const std::vector<float> fired = m_code.complexCells(inputs, names);
        for (int x = 0; x < pooled.cols(); ++x)
            pooled.at(plane, y, x) = inputs[x].empty() ? -INFINITY : m_code.responseOf(fired[x]);
    }
}

SpikingUnit SpikePooling::record(const Maps& from, int fromPlane, const Band& band, Cell cell) const
{
    SpikingUnit unit;
    forEachPooledCell(from, band, fromPlane, cell.y, cell.x, [&](int scale, int y, int x, float response) {
        unit.inputs.push_back({{scale, cell.plane, y, x}, response});
    });
    std::ranges::stable_sort(unit.inputs, std::greater(), &SpikingUnit::Input::response);
    std::vector<float> responses;
    std::vector<uint64_t> names;
    for (const SpikingUnit::Input& input : unit.inputs) {
        responses.push_back(input.response);
        names.push_back(nameOf(input.cell, input.response));
    }
    const std::vector<float> times = m_code.simpleCells(
        responses, names, [&](int input, float voltage) { unit.inputs[input].voltages.push_back(voltage); });
    for (size_t i = 0; i < times.size(); ++i)
        unit.inputs[i].time = times[i];

    const uint64_t name = ~nameOf({band.scales.begin, cell.plane, cell.y, cell.x}, firstOf(times));
    const auto electrode = [&](int, float voltage) { unit.voltages.push_back(voltage); };
    unit.time = m_code.complexCells({&times, 1}, {&name, 1}, electrode).front();
    unit.value = m_code.responseOf(unit.time);
    return unit;
}

} // namespace hmax
