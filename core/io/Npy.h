#pragma once

#include "core/algebra/Matrix.h"
#include "core/io/Files.h"
#include "core/io/FrameFile.h"

namespace hmax {

/// Float32 values, in row-major order, as a NumPy file of version 1.0.
std::string toNpy(const std::vector<size_t>& shape, std::span<const float> values);
/// The same for float64 and int32.
std::string toNpy(const std::vector<size_t>& shape, std::span<const double> values);
std::string toNpy(const std::vector<size_t>& shape, std::span<const int> values);
void writeNpy(OutputFile& file, const Matrix& matrix);

/// Row-major.
struct NumericArray {
    std::vector<size_t> shape;
    std::vector<double> values;
    bool transposed = false; ///< The file is column-major, so its axes are given in reverse.
};

/// Of any type of number. Throws an Error with the cause.
NumericArray readNpyArray(const std::string& path, size_t mostValues);

/// An array of pictures, (N, H, W) or (N, H, W, channels), or one picture, (H, W) or (H, W, channels).
std::unique_ptr<FrameFile> openNpyStack(const std::string& path);
/// Whether the file holds an array of under three dimensions. In a folder, that is a table rather than a picture.
bool isNpyTable(const std::string& path);

} // namespace hmax
