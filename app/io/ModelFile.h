#pragma once

#include "core/learning/Model.h"

#include <QString>

namespace hmax {

/// Reads our own model files, and dictionaries saved as `cPatches` (Serre) or `patches` (Georgetown).
/// Throws a FileError. docs/files.md describes the variables.
std::shared_ptr<const Model> readModel(const QString& path);

void writeModel(const QString& path, const Model& model);

} // namespace hmax
