#pragma once

#include "core/io/FrameFile.h"

namespace hmax {

struct ImageFormat {
    std::string_view name;
    const char* loader; ///< In libvips, which is never left to choose one itself.
    bool hasPages = false;
};

/// From a file's first 64 bytes. Null if it is none of those that are read.
const ImageFormat* imageFormatOf(std::string_view beginning);

std::unique_ptr<FrameFile> openImage(const std::string& path, const ImageFormat& format);

} // namespace hmax
