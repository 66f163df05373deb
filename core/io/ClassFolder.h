#pragma once

#include "core/io/ImageList.h"
#include "core/recognition/Splits.h"

namespace hmax {

/// One folder a class, each read recursively.
struct ClassFolder {
    LabelledImages data;
    ImageList images;                  ///< The paths of `data`, and the files that were left out.
    std::vector<std::string> hashes{}; ///< Of each image's pixels.
};

/// Reads every image once, so that a damaged one is known before the splits are drawn. Before that, `checkCount` is
/// given their number, and may refuse it.
ClassFolder readClassFolder(const std::string& folder, const Job& job = {},
                            const std::function<void(size_t images)>& checkCount = {});

/// Adds the images of a folder for testing to one for training, and returns their indices. Classes are matched by name,
/// and both folders must have the same. A copy of a training image is not tested, but listed as skipped.
std::vector<int> addTestImages(ClassFolder& training, const ClassFolder& testing);

} // namespace hmax
