#pragma once

#include "core/network/Model.h"

namespace hmax {

/// Reads our own model files, and dictionaries saved as `cPatches` (Serre) or `patches` (Georgetown).
/// `orientations` serves for those that do not state their number. Throws a FileError.
/// docs/files.md describes the variables.
std::shared_ptr<const Model> readModel(const std::string& path, int orientations = FilterSettings().orientations);

void writeModel(const std::string& path, const Model& model);

/// What to assume of such a file under these settings.
int orientationsOf(const Settings& settings);

/// The same for the settings that `asked` gives for the classic layers. It may throw a UsageError if they name others.
std::shared_ptr<const Model> readModelUnder(const std::string& path, const std::function<Settings()>& asked);
/// With the seed and the sizes under which the model's dictionaries were cut, if it has the same layers.
Settings withDictionarySettings(Settings settings, const Model& model);

} // namespace hmax
