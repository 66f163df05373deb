#pragma once

#include "core/base/Job.h"
#include "core/data/Picture.h"
#include "core/settings/Options.h"

namespace hmax {

/// Throws an Error that names the size and the limit, unless an image of this size is accepted.
void checkImageSize(int64_t width, int64_t height);

/// One axis of a pyramid level, which is so many quarters of an octave coarser than the finest. Coarser levels have
/// even sides, so that all can be centred on one point.
Axis levelAxis(int finestSide, int quarters);

/// Every plane at another size. Areas are averaged to shrink.
Stack resized(const Stack& picture, int rows, int cols);

/// The picture, composited, at `factor` times the size at which the model sees it.
Stack scaledPicture(const Picture& picture, const InputSettings& settings, double factor = 1);

/// Composites, scales and pads a picture (grey in [0, 1], with alpha as an optional second plane) into one
/// stack a pyramid level.
Maps prepareInput(const Picture& picture, const InputSettings& settings, const Job& job = {});

} // namespace hmax
