#pragma once

#include "core/backends/Pooling.h"
#include "core/spiking/LatencyCode.h"

namespace hmax {

/// One complex cell and the simple cells below it, as an electrode in each would see them.
struct SpikingUnit {
    struct Input {
        Cell cell;
        float response = 0;
        float time = 0;
        std::vector<float> voltages{}; ///< One a step, until shortly after the spike.
    };

    std::vector<Input> inputs; ///< The strongest first.
    float time = 0;
    std::vector<float> voltages{};
    float value = 0; ///< That is read from its time.
};

/// Pools through spiking cells: one for each known cell below, and one for each of its own.
class SpikePooling {
public:
    SpikePooling(const PoolSettings& settings, int64_t seed);

    /// Fills one plane of a band from one below. Windows with no known cell get -infinity.
    void pool(const Maps& from, int fromPlane, const Band& band, Stack& pooled, int plane, const Job& job = {}) const;
    /// When the cell on each response of one map fires. Unknown stays unknown.
    Stack firstSpikes(const Maps& from, int scale, int fromPlane, int plane, const Job& job = {}) const;
    SpikingUnit record(const Maps& from, int fromPlane, const Band& band, Cell cell) const;

private:
    /// The response is part of it, so that two images do not meet the same noise.
    uint64_t nameOf(Cell cell, float response) const;

    LatencyCode m_code;
    int64_t m_seed;
};

} // namespace hmax
