#pragma once

#include "core/base/Text.h"
#include "core/hardware/Estimate.h"

#include <optional>

namespace hmax {

struct Model;

/// The pipeline of the 2020 FPGA paper, sized for the settings: the work of each stage, in cycles, and
/// what it is built from. Every figure is modelled; docs/hardware.md gives the formulas.
struct Design {
    struct Scale {
        int filterSize = 0;
        int64_t pixels = 0;
        int64_t passCycles = 0; ///< Each scale takes two passes.
    };

    struct Matching {
        int side = 0;
        int64_t cycles = 0;
    };

    struct Band {
        Span scales;
        std::vector<Matching> matchings{}; ///< The prototype sizes that fit.
    };

    struct MemoryBits {
        int64_t fifo = 0;
        int64_t coefficients = 0;
        int64_t firstPass = 0;
        int64_t bands = 0;
        int64_t prototypes = 0;
        int64_t c2 = 0;

        int64_t total() const { return fifo + coefficients + firstPass + bands + prototypes + c2; }
    };

    /// A model's dictionary takes the place of the one in the settings, and its classifier is part of the design.
    /// Throws a UsageError if no prototype fits any band.
    explicit Design(const Settings& settings, const Model* model = nullptr);
    /// The same arithmetic on other hardware.
    Design with(const HardwareSettings& other) const;

    const HardwareSettings& hardware() const { return circuit.hardware; }
    const Device& device() const { return devices[size_t(hardware().device)]; }
    int64_t loadCycles() const { return int64_t(circuit.side) * circuit.side; }
    int64_t s1Cycles() const;
    int64_t s2Cycles() const;
    /// As the paper counts them: the filters', one squarer and the lanes', each as one at any width.
    int multipliers() const;
    /// The share of the device that is taken of the resource that is scarcest.
    double utilisation() const;
    bool exceedsDevice() const { return utilisation() > 1; }
    /// Tells of prototypes that are larger than every band, if there are any.
    std::optional<Text> idlePrototypes() const;

    Circuit circuit;
    std::vector<Scale> scales;
    std::vector<Band> bands;
    MemoryBits memory;
    ResourceEstimate resources;

private:
    void schedule();
    void countMemory(const Settings& settings);
};

/// Figures from the 2020 paper, for its design on a Virtex-6 XC6VLX240T.
namespace published {

constexpr int64_t periodCycles = 526'000;
constexpr double imagesPerSecond = 190;
constexpr double latencyMilliseconds = 6;
constexpr double watts = 5.5;
constexpr double prototypeMebibits = 9.4;

/// Table 1: synthesis results.
constexpr Resources manhattan{.luts = 62'464, .registers = 60'935, .dsps = 77, .blockRams = 358};
constexpr Resources euclidean{.luts = 60'872, .registers = 66'196, .dsps = 717, .blockRams = 373};

} // namespace published

} // namespace hmax
