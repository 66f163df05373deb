#pragma once

#include "core/data/Matrix.h"
#include "core/data/Stack.h"

#include <QString>

namespace hmax {

/// Writes float32 values, in row-major order, as a NumPy file of version 1.0.
void writeNpy(const QString& path, const std::vector<size_t>& shape, std::span<const float> values);
void writeNpy(const QString& path, const Matrix& matrix);

/// Fills rows of a matrix from a file that writeNpy() made of just those. Throws a FileError for any other.
void readNpyRows(const QString& path, Matrix& matrix, Span rows);

} // namespace hmax
