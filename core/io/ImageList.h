#pragma once

#include "core/base/Job.h"
#include "core/network/Model.h"

#include <map>

namespace hmax {

struct SkippedFile {
    std::string path;
    Text reason;
    bool damaged = false; ///< It looked like an image, but could not be used.
};

struct ImageList {
    std::vector<std::string> paths; ///< One a picture: a video, a file of pages or a stack has one a frame.
    std::vector<SkippedFile> skipped{};
    std::map<std::string, std::string> labels{}; ///< By path, from a stimulus list.
    std::map<std::string, std::string> groups{};

    /// One line on the damaged files, if there are any.
    std::optional<Text> damageReport() const;
    /// For when all images have been skipped: names the first damaged one, and the cause.
    Error nothingUsable() const;
};

/// Files as they are given, and the images in folders, recursively and in natural order (s1, s2, s10).
/// Throws a FileError for a path that does not exist.
ImageList listImages(const std::vector<std::string>& paths, const Job& job = {});

/// Reads every image, and moves those that cannot be read to `skipped`. Returns the hashes of the others.
std::vector<std::string> dropUnreadable(ImageList& list, const Job& job);

/// The frames of one file make one take.
std::shared_ptr<ImageSet> imageSet(const std::vector<std::string>& paths, const Text& title);

/// Reads each image once, and moves those that cannot be read to `skipped`. Throws if none is left.
/// Of a long list, only the images that will be learnt from are tried.
std::shared_ptr<ImageSet> readableImages(ImageList& list, const std::string& title, const Job& job = {});

} // namespace hmax
