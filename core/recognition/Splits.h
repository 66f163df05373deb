#pragma once

#include "core/data/Box.h"
#include "core/network/Model.h"

namespace hmax {

struct LabelledImages {
    std::shared_ptr<const ImageSet> images;
    std::vector<int> labels;
    std::vector<std::string> classes;

    std::vector<int> imagesOf(int label) const;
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
};

struct Split {
    std::vector<int> train;
    std::vector<int> test;
};

/// A fifth of each class's training images are the same in every split, and the dictionary is learnt from those.
/// It then sees no test image, and yet each image's features serve all splits.
struct Splits {
    std::vector<Split> splits;
    std::vector<int> dictionaryImages;
};

/// The images of one take never fall on both sides. Throws an Error if a class has too few images, or only one take.
Splits drawSplits(const LabelledImages& data, const Protocol& protocol, int64_t seed);

/// One split that tests these images, and trains on all the others.
Splits fixedSplit(const LabelledImages& data, const std::vector<int>& tested);

} // namespace hmax
