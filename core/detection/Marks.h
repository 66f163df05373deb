#pragma once

#include "core/data/Box.h"
#include "core/recognition/Splits.h"

namespace hmax {

/// A picture with a box around every target in it.
struct MarkedPicture {
    std::shared_ptr<const Picture> picture; ///< Grey from 0 to 1, without alpha.
    std::vector<Box> boxes;
};

/// What lies in the box, at another size. Outside the picture its edge is repeated.
Picture cutOut(const Stack& picture, const Box& box, PixelSize size);

/// Crops of one size, that of the median box. The targets are the boxes, each also a little shifted and scaled. The
/// background is their near misses and seeded places in the rest of the pictures.
LabelledImages examplesFrom(const std::vector<MarkedPicture>& marks, const std::string& target, int64_t seed);

} // namespace hmax
