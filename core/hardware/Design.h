#pragma once

#include "core/data/Stack.h"
#include "core/settings/Settings.h"

namespace hmax {

/// The pipeline of the 2020 FPGA paper, sized for the settings: the work of each stage, in cycles, and
/// what it is built from. Every figure is modelled; docs/hardware.md gives the formulas.
struct Design {
    struct Scale {
        int filterSize = 0;
        int64_t passCycles = 0; ///< Each scale takes two passes.
    };

    struct Matching {
        int side = 0;
        int64_t cycles = 0;
    };

    struct Band {
        Span scales;
        int cells = 0;                   ///< Along one side.
        std::vector<Matching> matchings; ///< The prototype sizes that fit.
    };

    /// Throws a UsageError if no prototype fits any band.
    explicit Design(const Settings& settings);

    int64_t s1Cycles() const;
    int64_t s2Cycles() const;

    HardwareSettings hardware;
    int imageSide = 0;
    int64_t loadCycles = 0;
    std::vector<Scale> scales;
    std::vector<Band> bands;

    int s1Multipliers = 0;
    int s2Multipliers = 0;
    int c2Bits = 0;
    int64_t prototypeBits = 0;
};

/// Figures from the 2020 paper, for its design on a Virtex-6 XC6VLX240T.
namespace published {

constexpr int64_t periodCycles = 526'000;
constexpr double imagesPerSecond = 190;
constexpr double latencyMilliseconds = 6;
constexpr int multipliers = 77;
constexpr int euclideanMultipliers = 717;
constexpr int deviceMultipliers = 768;
constexpr double prototypeMebibits = 9.4;

} // namespace published

} // namespace hmax
