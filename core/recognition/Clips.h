#pragma once

#include "core/data/ImageSet.h"
#include "core/recognition/Classifier.h"

namespace hmax {

/// What the frames of one clip say together.
struct ClipVerdict {
    int firstRow = 0;
    int frames = 0;
    std::vector<double> scores{}; ///< The mean over its frames, for each class.
};

/// `scores` are laid out (row, class), and rows of one take are a clip. The clips come in the order of their first
/// rows.
std::vector<ClipVerdict> clipVerdicts(std::span<const double> scores, std::span<const int> takes);

/// The median over some of the images, or 0 if none of them has a rate.
double usualFrameRate(const ImageSet& images);

/// Says so if the picture's film runs at another rate than the classifier was trained on, which changes every speed.
std::optional<Text> rateMisfit(const Classifier& classifier, const Picture& picture);

} // namespace hmax
