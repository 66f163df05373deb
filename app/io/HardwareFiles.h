#pragma once

#include "core/hardware/Design.h"
#include "core/hardware/Memories.h"
#include "core/hardware/Timing.h"

#include <QStringList>

namespace hmax {

/// The timeline as a Value Change Dump, for GTKWave, and as a Chrome trace, for Perfetto.
QByteArray toVcd(const Design& design, const Timing& timing);
QByteArray toChromeTrace(const Design& design, const Timing& timing);

/// Each memory as NAME.hex and NAME.coe, and datapath.json with the shifts and the wiring. Returns the files' names.
QStringList writeRoms(const QString& folder, const Network& network);
/// Each stage's output as NAME.hex.
QStringList writeVectors(const QString& folder, const Result& result);

} // namespace hmax
