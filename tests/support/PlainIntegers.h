#pragma once

#include "core/backends/IntegerFilters.h"
#include "core/backends/Matcher.h"
#include "core/network/Settings.h"

namespace hmax {

// docs/datapath.md, line by line, in 128-bit integers.

struct CodeMap {
    int rows = 0;
    int cols = 0;
    std::vector<int64_t> codes{};

    int64_t at(int y, int x) const { return codes[size_t(y) * cols + x]; }
};
/// (scale or band, plane)
using CodeLayer = std::vector<std::vector<CodeMap>>;

/// Of one pixel map, where each filter fits.
CodeLayer plainIntegerS1(const CodeMap& pixels, std::span<const SizeRom> roms, const DatapathSettings& widths);
CodeLayer plainIntegerC1(const CodeLayer& s1, const DatapathSettings& widths);
/// The code and the place of one prototype, whose values are in S1's units.
Match plainIntegerC2(const CodeLayer& c1, const PrototypeSet& set, int index, const Settings& settings);

} // namespace hmax
