#pragma once

#include <cstdint>

/// Sizes past which input is refused. docs/files.md lists them.
namespace hmax::limits {

constexpr int smallestImageSide = 8;
constexpr int64_t imagePixels = 128'000'000;
constexpr int64_t scannedPixels = 10'000'000; ///< Of a scene, once it is enlarged for detection.
constexpr int64_t s1Values = 600'000'000;     ///< 3840 x 2160 with the classic 64 filters fits.
constexpr int prototypes = 100'000;
constexpr int64_t dictionaryValues = 150'000'000;
constexpr int prototypeSide = 32;
constexpr int whitenedValues = 6000; ///< Of a window.
constexpr int orientations = 16;
constexpr int layers = 32;
constexpr int listLength = 32;
constexpr int64_t featureValues = 1'500'000'000;
constexpr int classifierSide = 12'000; ///< The lesser of training images and features.
constexpr int folderDepth = 64;

} // namespace hmax::limits
