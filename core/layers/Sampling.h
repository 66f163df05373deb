#pragma once

#include "core/data/Dictionary.h"
#include "core/data/Stack.h"
#include "core/settings/Settings.h"

namespace hmax {

/// Cuts prototypes from the C1 layers of some images, whose input layers give the thumbnails.
///
/// Where prototype i of a size is cut depends only on the seed, the size, i and the images' shapes. So
/// variants of a model share their places, and a larger dictionary begins with the smaller one.
std::vector<PrototypeSet> samplePrototypes(std::span<const Maps> inputs, std::span<const Maps> c1,
                                           const DictionarySettings& settings);

/// Fills in the crop of an origin, `extent` retinal units across.
void drawThumbnail(Origin& origin, const Stack& input, double extent);

/// The dictionary with one more prototype, cut where a window best covers a square of the retina, and its unit.
/// Throws an Error if no size fits anywhere.
std::pair<Dictionary, int> withPrototypeAt(Dictionary dictionary, const Maps& input, const Maps& c1,
                                           const std::string& imageName, const std::string& imageHash, double centreY,
                                           double centreX, double extent);

} // namespace hmax
