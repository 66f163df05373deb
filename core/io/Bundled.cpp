#include "core/io/Bundled.h"

#include "core/base/Thinning.h"
#include "core/io/ImageList.h"

#include <map>

namespace hmax {

/// By path. cmake/Bundle.cmake writes it.
const std::map<std::string_view, std::string_view>& bundledFiles();

namespace {

std::vector<std::string> pathsUnder(std::string_view folder)
{
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : bundledFiles()) {
        if (path.starts_with(folder))
            paths.emplace_back(path);
    }
    return paths;
}

std::shared_ptr<ImageSet> bundledSet(const std::vector<std::string>& paths, const Text& title)
{
    std::shared_ptr<ImageSet> images = imageSet(paths, title);
    images->bundled = true;
    return images;
}

} // namespace

std::string_view bundledBytes(std::string_view path)
{
    const auto found = bundledFiles().find(path);
    return found == bundledFiles().end() ? std::string_view() : found->second;
}

std::vector<std::string> samplePaths()
{
    return pathsUnder(":/samples/");
}

std::vector<std::string> rtlPaths()
{
    return pathsUnder(":/rtl/");
}

std::shared_ptr<const ImageSet> bundledImages()
{
    static const std::shared_ptr<const ImageSet> images = [] {
        // Two of each class. Every move of a slider cuts the dictionary anew, and must wait for their C1.
        constexpr int picturesCutFrom = 10;
        const Text title = Text("the bundled photographs");
        const std::vector<std::string> paths = pathsUnder(":/natural/");
        std::shared_ptr<ImageSet> all = bundledSet(paths, title);
        all->prototypeSources = bundledSet(thinned(paths, picturesCutFrom), title);
        return all;
    }();
    return images;
}

std::shared_ptr<const ImageSet> sampleImages()
{
    static const std::shared_ptr<const ImageSet> images =
        bundledSet(samplePaths(), Text("the nine sample photographs"));
    return images;
}

std::shared_ptr<const ImageSet> baselineImagesOf(const LearningSource& learning)
{
    constexpr int fewest = 16;
    const auto& own = learning.calibrationImages ? learning.calibrationImages : learning.images;
    return own->count() >= fewest ? own : bundledImages();
}

} // namespace hmax
