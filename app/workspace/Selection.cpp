#include "app/workspace/Selection.h"

#include "core/io/ImageList.h"
#include "widgets/Strings.h"

namespace hmax {

void caption(Selection& selection, const ImageList& images)
{
    const auto inOrder = [&](std::map<std::string, std::string> cells) {
        QStringList column;
        for (const std::string& path : cells.empty() ? std::vector<std::string>() : images.paths)
            column.append(toQt(cells[path]));
        return column;
    };
    selection.imageLabels = inOrder(images.labels);
    selection.imageGroups = inOrder(images.groups);
}

ImageList captioned(const QStringList& gallery, const Selection& selection)
{
    ImageList images{toStd(gallery)};
    for (qsizetype i = 0; selection.imageLabels.size() == gallery.size() && i < gallery.size(); ++i)
        images.labels[images.paths[i]] = toStd(selection.imageLabels[i]);
    return images;
}

} // namespace hmax
