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

} // namespace hmax
