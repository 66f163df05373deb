#pragma once

#include "core/hardware/Memories.h"

#include <optional>

namespace hmax {

/// One word a line, in two's complement, for $readmemh. Comments give the width and each map's shape.
std::string toHex(const Memory& memory);
/// For Xilinx's block memory generator.
std::string toCoe(const Memory& memory);

struct DumpComparison {
    int64_t words = 0;
    int64_t mismatches = 0; ///< Words that only one of the files has count too.
    std::optional<int64_t> firstDifference{};
    Text description{}; ///< Of that difference.
};

/// Compares a simulator's dump, as $writememh or $fdisplay write it, with a file from toHex().
/// With the label of a `map`, the dump holds only that one. Throws a FileError if a file cannot be understood.
DumpComparison compareDump(const std::string& expectedPath, const std::string& dumpPath, int radix,
                           const std::string& map = {});

} // namespace hmax
