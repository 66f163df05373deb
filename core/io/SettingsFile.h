#pragma once

#include "core/network/Parameter.h"

namespace hmax {

/// A JSON object with one member a parameter, and "format_version".
std::string toJsonText(const Settings& settings);

/// Changes the settings that a JSON object names. Keys may be dotted or nested, and "preset" is applied first.
/// Of a result or a manifest that holds a record, that record's settings are taken.
void applyJsonText(Settings& settings, std::string_view text);
/// Such JSON, or a table that was written as a MAT file.
void applySettingsFile(Settings& settings, const std::string& path);

} // namespace hmax
