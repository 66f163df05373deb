#pragma once

#include "core/hardware/Timing.h"
#include "core/io/Files.h"

namespace hmax {

/// The timeline as a Value Change Dump, and beside it a .gtkw file that lays it out in GTKWave, unless there is one.
/// Returns the paths that it wrote.
std::vector<std::string> writeVcd(const std::string& path, const Design& design, const Timing& timing,
                                  const InputFiles& inputs);
/// For Perfetto.
std::string toChromeTrace(const Design& design, const Timing& timing);

/// The stages' slices in a dump that has their variables `activity` and `image`, as the bench's does.
RecordedTimeline readVcd(const std::string& path);

} // namespace hmax
