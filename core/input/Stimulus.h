#pragma once

#include "core/data/Picture.h"
#include "core/settings/Options.h"

namespace hmax {

/// What the model is shown: the picture or a drawn stimulus, shifted, scaled, rotated and changed in contrast.
/// It comes at the size at which the model sees it, so that pixels here are the model's. `frame` counts from
/// the middle of a clip.
Stack presented(const Picture& picture, const StimulusSettings& stimulus, const InputSettings& input, int64_t seed,
                int frame = 0);

/// The same for the picture's clip, with one plane a frame. A drawn stimulus drifts along its angle.
Stack presentedClip(const Picture& picture, const StimulusSettings& stimulus, const InputSettings& input, int64_t seed);

} // namespace hmax
