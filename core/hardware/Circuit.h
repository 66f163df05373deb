#pragma once

#include "core/backends/IntegerFilters.h"
#include "core/network/Settings.h"

#include <bit>

namespace hmax {

struct Dictionary;

/// The bits that number `count` things, from 0.
inline int bitsToCount(int64_t count)
{
    return count > 1 ? int(std::bit_width(uint64_t(count - 1))) : 0;
}

/// The sizes and widths of the pipeline in resources/rtl, which the settings decide. Both the estimate of its
/// resources and its parameter file are made from them. docs/datapath.md gives the formulas.
struct Circuit {
    struct Set {
        int side = 0;
        int count = 0;
    };

    static constexpr int mostAngles = 4; ///< That S1 filters at once.
    static constexpr int anglesCompared = 2;

    /// A given dictionary takes the place of the one in the settings.
    Circuit(const Settings& settings, const Dictionary* dictionary, int classCount);

    HardwareSettings hardware;
    DatapathSettings widths; ///< In floating point, those of the paper.
    int side = 0;
    int scales = 0;
    int largestSize = 0;
    int orientations = 0;
    int terms = 0;             ///< The most separable terms of one angle.
    int filters = 0;           ///< One-dimensional ones that run at once.
    std::vector<SizeRom> roms; ///< Only in integers.
    int levels = 0;
    std::vector<int> bandCells; ///< Along one side.
    std::vector<Set> sets;
    int comparedPlanes = 0;
    bool euclidean = false;
    int storedBits =
        0; ///< Of a word of a prototype. If it is less than widths.prototypeBits, that is a level's number.
    int c2Bits = 0;
    int classes = 0;

    int angles() const { return std::min(orientations, mostAngles); }
    int foldedTaps() const { return largestSize / 2 + 1; }
    int multipliers() const { return divideUp(foldedTaps(), hardware.reuse); } ///< Of one filter.
    int sampleBits() const { return std::max(widths.firstPassBits, widths.pixelBits + 1); }
    int columnBits() const { return widths.pixelBits + widths.coefficientBits + bitsToCount(largestSize); }
    int passBits() const;
    int sumBits() const { return widths.pixelBits + bitsToCount(int64_t(largestSize) * largestSize); }
    int energyBits() const { return widths.pixelBits + sumBits(); }
    int normBits() const { return divideUp(energyBits(), 2) + normFractionBits; }
    int meanBits() const { return 2 * widths.coefficientBits - 1 + bitsToCount(terms); }
    int responseBits() const;
    /// Of twice S1. Where S1 wraps, it must hold the worst case.
    int quotientBits() const;

    int cellBits() const { return levels > 0 ? bitsToCount(levels + 1) : widths.c1Bits; }
    int64_t allCells() const;
    int matchedBits() const { return std::max(widths.c1Bits, widths.prototypeBits); }
    int pairs() const { return divideUp(comparedPlanes, anglesCompared); }
    /// No more than there are prototypes of one size.
    int lanes() const;
    int groupsOf(const Set& set) const { return divideUp(set.count, lanes()); }
    int slotCount() const;
    int prototypeWords() const;
    int features() const;
};

} // namespace hmax
