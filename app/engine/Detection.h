#pragma once

#include "app/figures/Scene.h"

namespace hmax {

/// The frame at its own size, in grey, with any stimulus.
std::shared_ptr<const Picture> scenePicture(const Picture& picture, const Settings& settings);

/// Whether the user's model is one for detection. Otherwise the example is shown.
bool hasOwnDetector(const Setup& setup);
/// Of coins, from the bundled photograph.
std::shared_ptr<const Detector> trainDetectorExample(const Job& job);

/// Under the present settings if they pool near each prototype's origin, and otherwise under a light detector's.
Model trainOnMarks(const std::vector<MarkedPicture>& marks, const std::string& target, const Settings& present,
                   const Job& job);

/// Names all that scanScene() depends on.
std::string scanKey(const Scene& scene);
ScannedScene scanScene(const Scene& scene, const Job& job);

} // namespace hmax
