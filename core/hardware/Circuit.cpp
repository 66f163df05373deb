#include "core/hardware/Circuit.h"

#include "core/backends/Pooling.h"
#include "core/filters/Gabor.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Levels.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Prototypes that are cut from a quantized C1 hold only zero and the levels of their bands.
int storedBitsOf(const Circuit& circuit, const DictionarySettings& cutting, const Dictionary* given)
{
    if (circuit.levels == 0 || !cutting.isPlainlyCut())
        return circuit.widths.prototypeBits;
    const size_t bands = cutting.sourceBand > 0 ? 1 : circuit.bandCells.size();
    size_t values = bands * circuit.levels + 1;
    for (const LevelTable& table : given ? prototypeLevels(*given, circuit.widths) : std::vector<LevelTable>())
        values = std::max(values, table.size());
    return std::min(circuit.widths.prototypeBits, bitsToCount(int64_t(values)));
}

/// No window gives a greater |R| / ||x||. Rounding moves a result of the first pass by less than 2^s, and ||x|| >= 1.
double worstGain(const SizeRom& rom, size_t plane)
{
    double gain = std::abs(double(rom.means[plane])) * rom.size;
    for (const SizeRom::Use use : rom.uses[plane]) {
        const SizeRom::Pass& pass = rom.passes[use.pass];
        const std::vector<int>& column = rom.columns[pass.column];
        const double ofColumn = norm({column.begin(), column.end()});
        gain += norm({pass.row.begin(), pass.row.end()}) * (ofColumn + std::ldexp(rom.size, rom.firstPassShift));
    }
    return gain;
}

} // namespace

Circuit::Circuit(const Settings& settings, const Dictionary* dictionary, int classCount)
    : hardware(settings.hardware), widths(settings.datapath.integer ? settings.datapath : DatapathSettings()),
      side(settings.input.size), classes(classCount)
{
    requireHardware(settings);
    const auto& filter = settings.first<FilterSettings>();
    const Shape filtered = outlines(settings)[chain::filter];
    scales = int(filtered.scales.size());
    largestSize = filter.sizes.back();
    orientations = filter.orientations;
    // Two mirrored angles share their two terms.
    const bool bySvd = filter.method == FilterMethod::Svd;
    terms = bySvd ? std::min(filter.rank, largestSize) : 2;
    filters = angles() * (bySvd ? terms : 1);
    if (widths.integer)
        roms = IntegerFilters(makeFilterBank(filter), widths).roms();
    if (widths.integer && orientations <= mostAngles)
        filters = int(std::ranges::max(roms, {}, [](const SizeRom& rom) { return rom.passes.size(); }).passes.size());

    PoolSettings pool = settings.first<PoolSettings>();
    pool.pooling = Pooling::Blocks;
    levels = pool.levels;
    for (const Band& band : layOutBands(filtered, pool))
        bandCells.push_back(band.x.count);

    const auto& match = settings.first<MatchSettings>();
    for (size_t s = 0; !dictionary && s < match.dictionary.sizes.size(); ++s)
        sets.push_back({match.dictionary.sizes[s], match.dictionary.countOf(s)});
    for (size_t s = 0; dictionary && s < dictionary->sets.size(); ++s)
        sets.push_back({dictionary->sets[s].side, dictionary->sets[s].count()});
    comparedPlanes = match.sparse ? 1 : orientations;
    euclidean = match.metric != Metric::Manhattan;
    storedBits = storedBitsOf(*this, match.dictionary, dictionary);
    c2Bits = hmax::c2Bits(widths, match.metric, comparedPlanes * sets.back().side * sets.back().side);
}

int Circuit::passBits() const
{
    return std::min(sampleBits(), columnBits()) + widths.coefficientBits + bitsToCount(largestSize);
}

int Circuit::responseBits() const
{
    return columnBits() + widths.coefficientBits + bitsToCount(largestSize) + bitsToCount(terms) + 1;
}

int Circuit::quotientBits() const
{
    int bits = widths.s1Bits + 1;
    if (widths.overflow == Overflow::Saturate)
        return bits;
    for (const SizeRom& rom : roms) {
        for (size_t plane = 0; plane < rom.uses.size(); ++plane) {
            // N is at least 255 ||x||.
            const double worst = std::ldexp(worstGain(rom, plane), rom.outputShift + 1) / 255;
            bits = std::max(bits, bitsToCount(int64_t(worst) + 2));
        }
    }
    return bits;
}

int64_t Circuit::allCells() const
{
    return std::inner_product(bandCells.begin(), bandCells.end(), bandCells.begin(), int64_t(0));
}

int Circuit::lanes() const
{
    return std::clamp(std::ranges::max(sets, {}, &Set::count).count, 1, hardware.lanes);
}

int Circuit::slotCount() const
{
    int slots = 0;
    for (const Set& set : sets)
        slots += groupsOf(set);
    return slots;
}

int Circuit::prototypeWords() const
{
    int words = 0;
    for (const Set& set : sets)
        words += groupsOf(set) * pairs() * set.side * set.side;
    return words;
}

int Circuit::features() const
{
    int features = 0;
    for (const Set& set : sets)
        features += set.count;
    return features;
}

} // namespace hmax
