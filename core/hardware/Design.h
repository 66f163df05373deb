#pragma once

#include "core/data/Stack.h"
#include "core/network/Settings.h"

namespace hmax {

struct Model;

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

    struct MemoryBits {
        int64_t fifo = 0;
        int64_t coefficients = 0;
        int64_t firstPass = 0;
        int64_t bands = 0;
        int64_t prototypes = 0;
        int64_t c2 = 0;

        int64_t total() const { return fifo + coefficients + firstPass + bands + prototypes + c2; }
    };

    /// A model's dictionary takes the place of the one in the settings. Throws a UsageError if no prototype fits any
    /// band.
    explicit Design(const Settings& settings, const Model* model = nullptr);

    int64_t s1Cycles() const;
    int64_t s2Cycles() const;
    int multipliers() const { return s1Multipliers + s2Multipliers; }
    bool exceedsDevice() const;

    HardwareSettings hardware;
    int imageSide = 0;
    int64_t loadCycles = 0;
    std::vector<Scale> scales;
    std::vector<Band> bands;

    int s1Multipliers = 0;
    int s2Multipliers = 0;
    int c2Bits = 0;
    MemoryBits memory;
    int64_t adderBits = 0; ///< One-bit adders in all arithmetic, with an a x b multiplier as a b of them.

private:
    using Prototypes = std::vector<std::pair<int, int>>; ///< Each side, rising, with their number.

    void countResources(const Settings& settings, const Prototypes& prototypes);
};

/// Figures from the 2020 paper, for its design on a Virtex-6 XC6VLX240T.
namespace published {

constexpr int64_t periodCycles = 526'000;
constexpr double imagesPerSecond = 190;
constexpr double latencyMilliseconds = 6;
constexpr int multipliers = 77;
constexpr int euclideanMultipliers = 717;
constexpr int deviceMultipliers = 768;
constexpr int64_t deviceMemoryBits = int64_t(416) * 36 * 1024;

/// Table 1: synthesis results.
struct Resource {
    int euclidean;
    int manhattan;
    int available;
};
constexpr Resource ramBlocks{373, 358, 416};
constexpr Resource registers{66'196, 60'935, 301'440};
constexpr Resource lookUpTables{60'872, 62'464, 150'720};
constexpr double watts = 5.5;
constexpr double prototypeMebibits = 9.4;

} // namespace published

} // namespace hmax
