#pragma once

#include "core/data/Picture.h"
#include "core/settings/Options.h"

namespace hmax {

/// For each of the picture's grey levels, the planes red - green, yellow - blue and grey - 1/2.
Maps opponentLevels(const Maps& greyLevels, const Picture& picture, const StimulusSettings& stimulus,
                    const InputSettings& input, int64_t seed);

/// The picture with its grey and its colours all changed in one way, such as by scaling.
Picture withChangedPlanes(const Picture& picture, const std::function<Picture(const Picture&)>& change);

/// Red, green and blue bytes, row by row, of a picture without alpha that has colours.
std::vector<uint8_t> colourBytes(const Picture& picture);

} // namespace hmax
