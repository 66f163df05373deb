#pragma once

#include "core/io/FrameFile.h"

namespace hmax {

/// Frames are numbered in the order in which they are shown, whatever their rate, and each is reached exactly.
std::unique_ptr<FrameFile> openVideo(const std::string& path);

} // namespace hmax
