#include "core/hardware/Design.h"

#include "core/backends/Pooling.h"
#include "core/base/Text.h"
#include "core/fixed/FixedPoint.h"
#include "core/input/Input.h"
#include "core/network/Model.h"

#include <algorithm>
#include <bit>

namespace hmax {
namespace {

constexpr int s1OrientationsAtOnce = 4;
constexpr int s2OrientationsAtOnce = 2;

int64_t sharedAmong(int64_t cycles, int units)
{
    return (cycles + units - 1) / units;
}

} // namespace

Design::Design(const Settings& settings, const Model* model)
    : hardware(settings.hardware), imageSide(settings.input.size), loadCycles(int64_t(imageSide) * imageSide)
{
    const int orientations = settings.s1.orientations;
    const int s1Rounds = divideUp(orientations, s1OrientationsAtOnce);
    std::vector<LevelGrid> levels;
    for (int level = 0; level < settings.input.levelCount(); ++level) {
        const Axis pixels = levelAxis(imageSide, level);
        levels.push_back({pixels, pixels});
        for (const int size : settings.s1.sizes)
            scales.push_back({size, sharedAmong(int64_t(pixels.count) * pixels.count * s1Rounds, hardware.s1Units)});
    }

    Prototypes prototypes;
    if (model) {
        for (const PrototypeSet& set : model->dictionary->sets)
            prototypes.emplace_back(set.side, set.count());
    } else {
        for (const int side : settings.dictionary.sizes)
            prototypes.emplace_back(side, settings.dictionary.prototypesPerSize);
    }
    const int comparedPlanes = settings.s2.sparse ? 1 : orientations;

    PoolSettings pooling = settings.c1;
    pooling.pooling = Pooling::Blocks;
    for (const hmax::Band& pooled : layOutBands(levels, settings.s1.sizes, pooling)) {
        Band& band = bands.emplace_back(Band{pooled.scales, pooled.x.count, {}});
        for (const auto& [side, count] : prototypes) {
            const int s2Rounds = divideUp(comparedPlanes, s2OrientationsAtOnce) * divideUp(count, hardware.lanes);
            const int64_t positions = band.cells - side + 1;
            if (positions > 0)
                band.matchings.push_back(
                    {side, sharedAmong(positions * positions * side * side * s2Rounds, hardware.s2Units)});
        }
    }
    if (s2Cycles() == 0)
        throw UsageError(
            Text("No prototype fits the hardware's C1: at %1 × %1 pixels its largest band has a side of %2, "
                 "and the smallest prototype %3. Raise input.size.")
                .arg(imageSide)
                .arg(bands.front().cells)
                .arg(prototypes.front().first));

    countResources(settings, prototypes);
}

void Design::countResources(const Settings& settings, const Prototypes& prototypes)
{
    // In floating point, the design is that of the paper's widths.
    const DatapathSettings widths = settings.datapath.integer ? settings.datapath : DatapathSettings();
    const int orientations = settings.s1.orientations;
    const int planes = settings.s2.sparse ? 1 : orientations;
    const int terms =
        settings.s1.method == FilterMethod::Svd ? std::min(settings.s1.rank, settings.s1.sizes.back()) : 1;
    const int filtersAtOnce = std::min(orientations, s1OrientationsAtOnce) * terms;
    const int squarers = 1;
    s1Multipliers = hardware.s1Units * (filtersAtOnce * (settings.s1.sizes.back() / 2 + 1) + squarers);
    const int comparators = hardware.s2Units * hardware.lanes * std::min(planes, s2OrientationsAtOnce);
    s2Multipliers = settings.s2.metric == Metric::Manhattan ? 0 : comparators;
    const int largest = prototypes.back().first;
    c2Bits = hmax::c2Bits(widths, settings.s2.metric, planes * largest * largest);

    // With levels, memories hold the number of a level, or of the zero beside them.
    const auto stored = [&](int bits) {
        return settings.c1.levels > 0 ? std::min(bits, int(std::bit_width(unsigned(settings.c1.levels)))) : bits;
    };
    memory.fifo = hardware.fifoDepth * loadCycles * widths.pixelBits;
    memory.firstPass = loadCycles * filtersAtOnce * widths.firstPassBits;
    for (const int size : settings.s1.sizes)
        memory.coefficients += int64_t(orientations) * terms * (size / 2 + 1) * widths.coefficientBits;
    for (const Band& band : bands)
        memory.bands += int64_t(band.cells) * band.cells * orientations * stored(widths.c1Bits);
    for (const auto& [side, count] : prototypes) {
        memory.prototypes += int64_t(count) * planes * side * side * stored(widths.prototypeBits);
        memory.c2 += int64_t(count) * settings.s2.regionCount() * c2Bits;
    }

    const int64_t matched = std::max(widths.c1Bits, widths.prototypeBits);
    const int64_t dividers = int64_t(hardware.s1Units) * std::min(orientations, s1OrientationsAtOnce);
    adderBits = int64_t(s1Multipliers) * widths.coefficientBits * (widths.firstPassBits + 1) +
                dividers * widths.s1Bits * (widths.pixelBits + normFractionBits) +
                comparators * (2 * matched + c2Bits) + s2Multipliers * matched * matched;
}

bool Design::exceedsDevice() const
{
    return multipliers() > published::deviceMultipliers || memory.total() > published::deviceMemoryBits;
}

int64_t Design::s1Cycles() const
{
    int64_t cycles = 0;
    for (const Scale& scale : scales)
        cycles += 2 * scale.passCycles;
    return cycles;
}

int64_t Design::s2Cycles() const
{
    int64_t cycles = 0;
    for (const Band& band : bands) {
        for (const Matching& matching : band.matchings)
            cycles += matching.cycles;
    }
    return cycles;
}

} // namespace hmax
