#pragma once

#include "core/data/Picture.h"

#include <cstdint>
#include <memory>

namespace hmax {

enum class SampleType { UInt8, Int8, UInt16, Int16, UInt32, Int32, Float, Double };

/// Decoded pixels as a file or a camera holds them, laid out (y, x, channel).
struct Samples {
    const void* data = nullptr;
    SampleType type = SampleType::UInt8;
    int rows = 0;
    int cols = 0;
    int channels = 1; ///< Grey or red, green and blue; either may be followed by alpha.
    ptrdiff_t rowBytes = 0;
    double white = 0;                    ///< If the file states it. Otherwise whole numbers span their type.
    std::shared_ptr<const void> owner{}; ///< Of the data.
};

/// A copy of samples whose pixels and channels lie any number of bytes apart, as a view of an array may have them.
Samples packed(Samples scattered, ptrdiff_t pixelBytes, ptrdiff_t channelBytes, bool swapBytes = false);

/// Rec. 601 grey. The scale comes from the type or the file, never from the pixels.
Picture toPicture(const Samples& samples);

/// Red, green and blue bytes, row by row.
struct Thumbnail {
    int rows = 0;
    int cols = 0;
    std::vector<uint8_t> colours;
};

/// At most `side` across.
Thumbnail toThumbnail(const Samples& samples, int side);

} // namespace hmax
