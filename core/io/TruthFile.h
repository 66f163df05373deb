#pragma once

#include "core/data/Box.h"

#include <string>
#include <vector>

namespace hmax {

/// The true boxes of each image, from lines such as "12: (48,26) (63,140,90)". A line names its image by the last
/// number in the file's name, or by that name. A box is its top, its left and optionally its width; it has the shape of
/// `window`, and by default its size. Throws a FileError for a line that cannot be read, and for an image without one.
std::vector<std::vector<Box>> readTruth(const std::string& path, const std::vector<std::string>& images,
                                        PixelSize window);

} // namespace hmax
