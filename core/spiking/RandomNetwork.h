#pragma once

#include "core/base/Job.h"
#include "core/spiking/Population.h"

namespace hmax {

struct Spike {
    int step = 0;
    int cell = 0;

    bool operator==(const Spike&) const = default;
};

/// The COBAHH benchmark: excitatory and inhibitory cells that are wired at random, and keep each other firing.
class RandomNetwork {
public:
    /// That of the network in Mutch's slides.
    struct Size {
        int excitatory = 7846;
        int inhibitory = 1962;
        int synapses = 330'295;
    };

    RandomNetwork(Size size, int64_t seed);

    int cellCount() const { return m_cells.count(); }
    int synapseCount() const { return int(m_targets.size()); }

    /// Calls `visit` with every spike, in the order of steps and then of cells.
    void run(int steps, const std::function<void(Spike)>& visit, const Job& job = {});

private:
    void deliver(int source);

    int m_excitatory;
    Population m_cells;
    std::vector<int> m_firstSynapse; ///< Of each cell, and then their number.
    std::vector<int> m_targets;
    std::vector<int> m_mayFireFrom;
    int m_step = 0;
};

} // namespace hmax
