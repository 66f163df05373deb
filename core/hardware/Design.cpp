#include "core/hardware/Design.h"

#include "core/backends/Pooling.h"
#include "core/base/Text.h"
#include "core/fixed/FixedPoint.h"
#include "core/hardware/Chain.h"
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
    requireHardware(settings);
    const int orientations = settings.first<FilterSettings>().orientations;
    const int s1Rounds = divideUp(orientations, s1OrientationsAtOnce);
    const Shape filtered = outlines(settings)[chain::filter];
    for (const hmax::Scale& scale : filtered.scales)
        scales.push_back({scale.filterSide, sharedAmong(int64_t(scale.filtered.cells()) * s1Rounds, hardware.s1Units)});

    Prototypes prototypes;
    if (const auto given = model ? model->of(settings.layers[chain::match].name).dictionary : nullptr) {
        for (const PrototypeSet& set : given->sets)
            prototypes.emplace_back(set.side, set.count());
    } else {
        const DictionarySettings& dictionary = settings.first<MatchSettings>().dictionary;
        for (size_t s = 0; s < dictionary.sizes.size(); ++s)
            prototypes.emplace_back(dictionary.sizes[s], dictionary.countOf(s));
    }
    const int comparedPlanes = settings.first<MatchSettings>().sparse ? 1 : orientations;

    PoolSettings pooling = settings.first<PoolSettings>();
    pooling.pooling = Pooling::Blocks;
    for (const hmax::Band& pooled : layOutBands(filtered, pooling)) {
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
    const auto& filter = settings.first<FilterSettings>();
    const auto& pool = settings.first<PoolSettings>();
    const auto& match = settings.first<MatchSettings>();
    // In floating point, the design is that of the paper's widths.
    const DatapathSettings widths = settings.datapath.integer ? settings.datapath : DatapathSettings();
    const int orientations = filter.orientations;
    const int planes = match.sparse ? 1 : orientations;
    const int terms = filter.method == FilterMethod::Svd ? std::min(filter.rank, filter.sizes.back()) : 1;
    const int filtersAtOnce = std::min(orientations, s1OrientationsAtOnce) * terms;
    const int squarers = 1;
    s1Multipliers = hardware.s1Units * (filtersAtOnce * (filter.sizes.back() / 2 + 1) + squarers);
    const int comparators = hardware.s2Units * hardware.lanes * std::min(planes, s2OrientationsAtOnce);
    s2Multipliers = match.metric == Metric::Manhattan ? 0 : comparators;
    const int largest = prototypes.back().first;
    c2Bits = hmax::c2Bits(widths, match.metric, planes * largest * largest);

    // With levels, memories hold the number of a level, or of the zero beside them.
    const auto stored = [&](int bits) {
        return pool.levels > 0 ? std::min(bits, int(std::bit_width(unsigned(pool.levels)))) : bits;
    };
    memory.fifo = hardware.fifoDepth * loadCycles * widths.pixelBits;
    memory.firstPass = loadCycles * filtersAtOnce * widths.firstPassBits;
    for (const int size : filter.sizes)
        memory.coefficients += int64_t(orientations) * terms * (size / 2 + 1) * widths.coefficientBits;
    for (const Band& band : bands)
        memory.bands += int64_t(band.cells) * band.cells * orientations * stored(widths.c1Bits);
    for (const auto& [side, count] : prototypes) {
        memory.prototypes += int64_t(count) * planes * side * side * stored(widths.prototypeBits);
        memory.c2 += int64_t(count) * settings.first<GlobalPoolSettings>().scope.regionCount() * c2Bits;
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
