#pragma once

#include <cstdint>

// The Hodgkin-Huxley cell of the COBAHH benchmark (Brette and colleagues, 2007). docs/spikes.md gives its equations.
// Voltages are in mV, conductances in nS and times in ms.
namespace hmax::kernels {

constexpr float neuronStep = 0.1F;
constexpr float spikeVoltage = -20;

/// One array a variable, each in whole vectors.
struct Neurons {
    float* voltage = nullptr;
    float* m = nullptr; ///< The gates.
    float* h = nullptr;
    float* n = nullptr;
    float* excitation = nullptr; ///< Synaptic conductances, which decay.
    float* inhibition = nullptr;
    const float* drive = nullptr; ///< An excitatory conductance that stays.
    uint32_t* noise = nullptr;    ///< The state of each cell's own random numbers. None may be 0.
};

struct NeuronBath {
    float inhibition = 0; ///< A conductance that stays, in every cell.
    float jolt = 0;       ///< Each step adds a voltage from the even distribution between -jolt and jolt.
};

/// One step of exponential Euler for cells [begin, end), of which `begin` starts a vector. Writes the indices of those
/// that are then above spikeVoltage, rising, and returns their number.
int stepNeurons(const Neurons& cells, int begin, int end, NeuronBath bath, int* above);

} // namespace hmax::kernels
