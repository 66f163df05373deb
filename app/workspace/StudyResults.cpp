#include "app/workspace/StudyResults.h"

#include "core/input/Input.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "widgets/Translation.h"

namespace hmax {

LabelledImages ClassSet::labelled() const
{
    LabelledImages data{{}, {}, toStd(classes)};
    auto images = std::make_shared<ImageSet>();
    std::map<std::pair<int, std::string>, int> takes;
    for (const Example& example : examples) {
        const std::string path = toStd(example.path);
        const std::string name = example.picture ? toStd(tr("frame %1").arg(data.labels.size() + 1)) : fileNameOf(path);
        const std::string take = example.picture ? toStd(example.take) : FramePath::parse(path).file;
        data.labels.push_back(example.label);
        images->names.push_back(data.classes[example.label] + '/' + name);
        images->takes.push_back(takes.try_emplace({example.label, take}, int(takes.size())).first->second);
    }
    images->title = Text::verbatim(toStd(title));
    images->load = [examples = examples, reader = std::make_shared<PictureReader>()](int i) {
        return examples[i].picture ? examples[i].picture : reader->read(toStd(examples[i].path));
    };
    data.images = images;
    return data;
}

int ClassSet::taughtCount() const
{
    return int(std::ranges::count_if(examples, [](const Example& example) { return example.path.isEmpty(); }));
}

std::shared_ptr<const ClassSet> classesIn(const ClassFolder& folder)
{
    folder.data.requireEach(2);
    ClassSet classes{translated(folder.data.images->title), toQt(folder.data.classes), {}};
    for (size_t i = 0; i < folder.images.paths.size(); ++i)
        classes.examples.push_back({folder.data.labels[i], toQt(folder.images.paths[i])});
    return std::make_shared<const ClassSet>(std::move(classes));
}

Stack thumbnailOf(const Picture& picture, int side, InputSettings settings)
{
    settings.resize = Resize::LongSide;
    settings.size = side;
    settings.pyramid = false;
    settings.padding = true;
    return std::move(prepareInput(picture, settings).front());
}

} // namespace hmax
