#include "app/workspace/Findings.h"

#include "app/io/ImageFile.h"
#include "core/layers/Input.h"
#include "widgets/Translation.h"

#include <QFileInfo>

namespace hmax {

LabelledImages ClassSet::labelled() const
{
    LabelledImages data;
    auto images = std::make_shared<ImageSet>();
    for (const QString& name : classes)
        data.classes.push_back(name.toStdString());
    for (const Example& example : examples) {
        data.labels.push_back(example.label);
        images->names.push_back(
            (classes[example.label] + u'/' +
             (example.picture ? tr("frame %1").arg(data.labels.size()) : QFileInfo(example.path).fileName()))
                .toStdString());
    }
    images->title = title.toStdString();
    images->load = [examples = examples](int i) {
        return examples[i].picture ? examples[i].picture : readImage(examples[i].path).frame.picture;
    };
    data.images = images;
    return data;
}

QStringList ClassSet::paths() const
{
    QStringList all;
    for (const Example& example : examples)
        all.append(example.path);
    return all;
}

int ClassSet::taughtCount() const
{
    return int(std::ranges::count_if(examples, [](const Example& example) { return example.path.isEmpty(); }));
}

Stack thumbnailOf(const Stack& picture, int side)
{
    return std::move(prepareInput(picture, {.resize = Resize::LongSide, .size = side, .padding = true}).front());
}

} // namespace hmax
