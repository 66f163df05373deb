#pragma once

#include "core/spiking/Population.h"

#include <functional>

namespace hmax {

/// A maximum from spikes. Each response drives a simple cell, so that a stronger one fires sooner. A complex cell fires
/// at its first input, and the response is read back from when it did. Times are in ms from the image's onset, and
/// infinite for a cell that does not fire in the time allowed.
class LatencyCode {
public:
    /// Sees each cell's voltage after each step, until shortly after its spike.
    using Electrode = std::function<void(int cell, float voltage)>;

    /// `noise` is the deviation, in mV, of the voltage of a cell at rest.
    LatencyCode(double milliseconds, double noise);

    /// A cell's noise follows from its name, which may be any number. Without noise its time depends on its response
    /// alone, and is looked up among cells that were simulated once.
    std::vector<float> simpleCells(std::span<const float> responses, std::span<const uint64_t> names,
                                   const Electrode& electrode = {}) const;
    /// For each complex cell, the times of its inputs' spikes, in any order.
    std::vector<float> complexCells(std::span<const std::vector<float>> inputs, std::span<const uint64_t> names,
                                    const Electrode& electrode = {}) const;

    /// The response whose lone spike, without noise, would make a complex cell fire at this time.
    float responseOf(float time) const;

private:
    class Race;

    std::vector<float> simulated(std::span<const float> responses, std::span<const uint64_t> names,
                                 const Electrode& electrode) const;
    float latencyOf(float response) const;

    int m_steps;
    kernels::NeuronBath m_bath;
    Population::Cell m_resting;
    std::vector<float> m_latencies; ///< Of simple cells without noise, by the root of the response.
    std::vector<float> m_responses; ///< Falling, as the next rise.
    std::vector<float> m_times;
};

} // namespace hmax
