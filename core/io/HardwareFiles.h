#pragma once

#include "core/hardware/Design.h"
#include "core/hardware/Memories.h"
#include "core/hardware/Timing.h"
#include "core/io/Files.h"

namespace hmax {

/// The timeline as a Value Change Dump, for GTKWave, and as a Chrome trace, for Perfetto.
std::string toVcd(const Design& design, const Timing& timing);
std::string toChromeTrace(const Design& design, const Timing& timing);

/// Each memory as NAME.hex and NAME.coe, and datapath.json with the shifts and the wiring. The memories of an earlier
/// design in that folder are removed. Returns the files' paths.
std::vector<std::string> writeRoms(const std::string& folder, const Network& network, const InputFiles& inputs);
/// Each stage's output as NAME.hex.
std::vector<std::string> writeVectors(const std::string& folder, const Result& result, const InputFiles& inputs);

} // namespace hmax
