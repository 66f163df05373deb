#pragma once

#include "core/hardware/Memories.h"

#include <QString>

#include <optional>

namespace hmax {

/// One word a line, in two's complement, for $readmemh. Comments give the width and each map's shape.
QByteArray toHex(const Memory& memory);
/// For Xilinx's block memory generator.
QByteArray toCoe(const Memory& memory);

struct DumpDifference {
    qint64 address = 0;
    QString description;
};

/// Compares a simulator's dump, as $writememh or $fdisplay write it, with a file from toHex().
/// Returns the number of words and the first difference. Throws a FileError if a file cannot be understood.
std::pair<qint64, std::optional<DumpDifference>> compareDump(const QString& expectedPath, const QString& dumpPath,
                                                             int radix);

} // namespace hmax
