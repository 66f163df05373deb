#pragma once

#include "core/base/Text.h"
#include "core/data/Picture.h"

#include <memory>

namespace hmax {

/// A number that no other frame, image set or model has. Caches know them by it.
uint64_t newIdentity();

/// Pictures that are loaded when they are needed.
struct ImageSet {
    /// Those that are learnt from are all held in memory, so longer lists are thinned out. The paper calibrates on 500.
    static constexpr int mostUsed = 500;

    int count() const { return int(names.size()); }
    int takeOf(int image) const { return takes.empty() ? image : takes[image]; }

    Text title;
    std::vector<std::string> names;
    std::function<std::shared_ptr<const Picture>(int)> load; ///< Called from any thread.

    /// For each picture, a number that it shares with its near copies, such as the frames of one video. Optional.
    std::vector<int> takes;
    std::vector<std::string> paths; ///< If they are files.
    /// The bundled photographs are learnt at a moderate size, whatever the size of the image on view.
    bool bundled = false;
    /// If given, prototypes are cut from these alone, and the whole set serves for calibration.
    std::shared_ptr<const ImageSet> prototypeSources;

    uint64_t identity = newIdentity();
};

std::shared_ptr<const ImageSet> subsetOf(const std::shared_ptr<const ImageSet>& images,
                                         const std::vector<int>& indices);

} // namespace hmax
