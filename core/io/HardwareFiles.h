#pragma once

#include "core/hardware/Memories.h"
#include "core/io/Files.h"

namespace hmax {

/// Each memory as NAME.hex and NAME.coe, and datapath.json with the shifts and the wiring. The memories of an earlier
/// design in that folder are removed. Returns the files' paths.
std::vector<std::string> writeRoms(const std::string& folder, const Network& network, const InputFiles& inputs);
/// Each stage's output as NAME.hex.
std::vector<std::string> writeVectors(const std::string& folder, const Result& result, const InputFiles& inputs);

} // namespace hmax
