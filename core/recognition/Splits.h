#pragma once

#include "core/data/Box.h"
#include "core/network/Model.h"

namespace hmax {

struct LabelledImages {
    std::shared_ptr<const ImageSet> images;
    std::vector<int> labels;
    std::vector<std::string> classes;

    std::vector<int> imagesOf(int label) const;
    int smallestClass() const;
    LabelledImages part(const std::vector<int>& chosen) const;
    /// Throws an Error unless there are two classes or more, each with at least this many images.
    void requireEach(int least) const;
};

/// The class that a detector does not seek. It may be in any letter case.
constexpr auto backgroundName = "background";
bool isBackground(std::string className);

/// The median size of some of the images, leaving out the background.
PixelSize usualSize(const LabelledImages& data);

/// Images a class.
struct Protocol {
    int train = 15;
    int test = 50; ///< Or as many as are left.
    int splits = 3;
    bool countsClips = false; ///< The numbers are of takes, and all their frames are used.
};

/// Five splits, which train on half of the smallest class, or on 15 images.
Protocol usualProtocol(const LabelledImages& data);

struct Split {
    std::vector<int> train;
    std::vector<int> test;
    /// Some of the training images. Where neighbouring splits have the same, each image's features serve them all.
    std::vector<int> dictionaryImages{};
};

using Splits = std::vector<Split>;

/// A fifth of each class's training images are the same in every split, and the dictionary is learnt from those.
/// The images of one take never fall on both sides. Throws an Error if a class has too few images, or only one take.
Splits drawSplits(const LabelledImages& data, const Protocol& protocol, int64_t seed);

/// One split for each group, in the order of their names, which tests it and trains on the others. Each half of the
/// groups gives the dictionary for testing the other half. Throws an Error if some class lies in one group alone.
Splits groupSplits(const LabelledImages& data, const std::vector<std::string>& groupOfImage);

/// One split that tests these images, and trains on all the others.
Splits fixedSplit(const LabelledImages& data, const std::vector<int>& tested);

} // namespace hmax
