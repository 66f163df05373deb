#pragma once

#include "core/io/Files.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// Every layer as NumPy files, the settings and the record. The files of further scales that an earlier run left are
/// removed. Returns the names.
std::vector<std::string> writeLayerFiles(const std::string& folder, const Result& result, const InputFiles& inputs);

} // namespace hmax
