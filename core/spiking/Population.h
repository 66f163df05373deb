#pragma once

#include "core/data/Stack.h"
#include "core/kernels/Neurons.h"

namespace hmax {

/// Hodgkin-Huxley cells. A cell's course depends on nothing but its own state and inputs: not on its place among the
/// others, nor on the thread that steps it.
class Population {
public:
    struct Cell {
        float voltage = -65; ///< mV
        float m = 0;
        float h = 0;
        float n = 0;
        float excitation = 0; ///< nS, like the next two.
        float inhibition = 0;
        float drive = 0;
        uint32_t noise = 1; ///< Not 0.
    };

    Population(int count, const Cell& each);

    int count() const { return int(m_above.size()); }
    Cell cell(int index) const;
    void setCell(int index, const Cell& cell);
    float voltage(int index) const { return m_voltage[index]; }
    void excite(int index, float conductance) { m_excitation[index] += conductance; }
    void inhibit(int index, float conductance) { m_inhibition[index] += conductance; }

    /// Moves some cells on by 0.1 ms, and returns those that are then above the voltage of a spike. They must begin at
    /// a whole vector. Threads may step different cells at once.
    std::span<const int> step(Span cells, kernels::NeuronBath bath = {});

private:
    Buffer<float> m_voltage;
    Buffer<float> m_m;
    Buffer<float> m_h;
    Buffer<float> m_n;
    Buffer<float> m_excitation;
    Buffer<float> m_inhibition;
    Buffer<float> m_drive;
    Buffer<uint32_t> m_noise;
    std::vector<int> m_above;
};

} // namespace hmax
