#pragma once

#include "core/data/Stack.h"

#include <QString>

namespace hmax {

/// Writes float32 values, in row-major order, as a NumPy file of version 1.0.
void writeNpy(const QString& path, const std::vector<size_t>& shape, std::span<const float> values);

} // namespace hmax
