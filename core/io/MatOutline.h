#pragma once

#include <string>

namespace hmax {

/// Whether the uncompressed parts of a version 5 MAT file claim no more than they have room for. matio believes a
/// damaged count of cells or fields, and spends a minute and gigabytes on it. Other versions pass.
bool hasSoundMatOutline(const std::string& path);

} // namespace hmax
