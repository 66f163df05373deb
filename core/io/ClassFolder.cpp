#include "core/io/ClassFolder.h"

#include "core/base/Unicode.h"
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
    found.hashes = dropUnreadable(found.images, job);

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

std::vector<int> addTestImages(ClassFolder& training, const ClassFolder& testing)
{
    LabelledImages& data = training.data;
    data.requireEach(1);
    std::vector<int> labels;
    for (const std::string& name : testing.data.classes) {
        const auto isSame = [&](const std::string& other) { return composed(other) == composed(name); };
        const auto found = std::ranges::find_if(data.classes, isSame);
        if (found == data.classes.end())
            throw Error(Text("The test class “%1” is not among the training classes.").arg(name));
        labels.push_back(int(found - data.classes.begin()));
    }

    const std::set<std::string> trainedOn(training.hashes.begin(), training.hashes.end());
    std::vector<std::string> names = data.images->names;
    std::vector<int> tested;
    for (size_t i = 0; i < testing.images.paths.size(); ++i) {
        const std::string& path = testing.images.paths[i];
        if (trainedOn.contains(testing.hashes[i])) {
            training.images.skipped.push_back({path, Text("It is also a training image, so it is not tested.")});
            continue;
        }
        tested.push_back(int(data.labels.size()));
        data.labels.push_back(labels[testing.data.labels[i]]);
        training.images.paths.push_back(path);
        training.hashes.push_back(testing.hashes[i]);
        names.push_back(testing.data.images->names[i]);
    }
    for (int label = 0; label < int(data.classes.size()); ++label) {
        if (std::ranges::none_of(tested, [&](int image) { return data.labels[image] == label; }))
            throw Error(
                Text("The class “%1” has no test image that is not also a training image.").arg(data.classes[label]));
    }
    std::ranges::copy(testing.images.skipped, std::back_inserter(training.images.skipped));
    const std::shared_ptr<ImageSet> images = imageSet(training.images.paths, data.images->title);
    images->names = names;
    data.images = images;
    return tested;
}

} // namespace hmax
