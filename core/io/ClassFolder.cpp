#include "core/io/ClassFolder.h"

#include "core/io/Files.h"

#include <algorithm>
#include <utility>

namespace hmax {

ClassFolder readClassFolder(const std::string& folder, const Job& job, const std::function<void(size_t)>& checkCount)
{
    if (!isFolder(folder))
        throw FileError(folder, Text("It is not a folder. Recognition needs one folder of images a class."));
    const std::string root = pathIn(folder, "");
    const auto inside = [&](const std::string& path) { return path.substr(root.size()); };
    const auto classOf = [&](const std::string& path) { return inside(path).substr(0, inside(path).find('/')); };

    ClassFolder found{{}, listImages({folder}, job)};
    std::vector<std::string>& classes = found.data.classes;
    for (const std::string& path : std::exchange(found.images.paths, {})) {
        if (classOf(path) == inside(path)) {
            found.images.skipped.push_back({path, Text("It is in no class's folder.")});
        } else if (classOf(path) != "__MACOSX") {
            found.images.paths.push_back(path);
            if (classes.empty() || classes.back() != classOf(path))
                classes.push_back(classOf(path));
        }
    }
    if (checkCount)
        checkCount(found.images.paths.size());
    dropUnreadable(found.images, job);

    const std::string title = std::filesystem::canonical(folder).filename();
    const std::shared_ptr<ImageSet> images = imageSet(found.images.paths, Text::verbatim(title));
    for (size_t i = 0; i < found.images.paths.size(); ++i) {
        const std::string& path = found.images.paths[i];
        images->names[i] = inside(path);
        found.data.labels.push_back(int(std::ranges::find(classes, classOf(path)) - classes.begin()));
    }
    found.data.images = images;
    return found;
}

} // namespace hmax
