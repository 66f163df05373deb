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
    std::optional<int64_t> firstDifference;
    Text description; ///< Of that difference.
};

/// Compares a simulator's dump, as $writememh or $fdisplay write it, with a file from toHex().
/// Throws a FileError if a file cannot be understood.
DumpComparison compareDump(const std::string& expectedPath, const std::string& dumpPath, int radix);

} // namespace hmax
