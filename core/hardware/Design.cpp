#include "core/hardware/Design.h"

#include "core/base/Text.h"
#include "core/layers/C1.h"
#include "core/layers/Input.h"

#include <algorithm>
#include <bit>

namespace hmax {
namespace {

constexpr int s1OrientationsAtOnce = 4;
constexpr int s2OrientationsAtOnce = 2;

constexpr int c1Bits = 16;

int64_t sharedAmong(int64_t cycles, int units)
{
    return (cycles + units - 1) / units;
}

} // namespace

Design::Design(const Settings& settings)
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

    const int prototypes = settings.dictionary.prototypesPerSize;
    const int comparedPlanes = settings.s2.sparse ? 1 : orientations;
    const int s2Rounds = divideUp(comparedPlanes, s2OrientationsAtOnce) * divideUp(prototypes, hardware.lanes);
    C1Settings pooling = settings.c1;
    pooling.pooling = Pooling::Blocks;
    for (const hmax::Band& pooled : layOutBands(levels, settings.s1.sizes, pooling)) {
        Band& band = bands.emplace_back(Band{pooled.scales, pooled.x.count, {}});
        for (const int side : settings.dictionary.sizes) {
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
                .arg(settings.dictionary.sizes.front()));

    const int foldedTaps = settings.s1.sizes.back() / 2 + 1;
    const int squarers = 1;
    s1Multipliers = hardware.s1Units * (std::min(orientations, s1OrientationsAtOnce) * foldedTaps + squarers);
    const bool manhattan = settings.s2.metric == Metric::Manhattan;
    s2Multipliers = manhattan ? 0 : hardware.s2Units * hardware.lanes * std::min(comparedPlanes, s2OrientationsAtOnce);

    const int largest = settings.dictionary.sizes.back();
    c2Bits =
        (manhattan ? c1Bits + 1 : 2 * c1Bits) + int(std::bit_width(unsigned(comparedPlanes * largest * largest - 1)));
    for (const int side : settings.dictionary.sizes)
        prototypeBits += int64_t(prototypes) * comparedPlanes * side * side * c1Bits;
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
