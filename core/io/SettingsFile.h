#pragma once

#include "core/network/Parameter.h"

namespace hmax {

/// A JSON object with one member a parameter, and "format_version".
std::string toJsonText(const Settings& settings);

/// Changes the settings that a JSON object names. Keys may be dotted or nested, and "preset" is applied first.
void applyJsonText(Settings& settings, std::string_view text);
void applySettingsFile(Settings& settings, const std::string& path);

} // namespace hmax
