#include "app/io/ClassFolder.h"

#include "app/io/Files.h"
#include "widgets/Translation.h"

#include <QDir>

namespace hmax {

ClassFolder readClassFolder(const QString& folder, const Job& job)
{
    if (!QFileInfo(folder).isDir())
        throw FileError(folder, tr("It is not a folder. Recognition needs one folder of images a class."));
    const QDir root(folder);
    const auto inside = [&](const QString& path) { return root.relativeFilePath(QFileInfo(path).absoluteFilePath()); };
    const auto classOf = [&](const QString& path) { return inside(path).section(u'/', 0, 0); };
    ClassFolder found{{}, listImages({folder}, job)};
    found.images.paths.removeIf([&](const QString& path) {
        const bool loose = !inside(path).contains(u'/');
        if (loose)
            found.images.skipped.push_back({path, tr("It is in no class's folder.")});
        return loose || classOf(path) == "__MACOSX";
    });

    QStringList classes;
    for (const QString& path : found.images.paths) {
        if (classes.isEmpty() || classes.last() != classOf(path))
            classes.append(classOf(path));
    }
    dropUnreadable(found.images, job);
    for (const QString& name : classes)
        found.data.classes.push_back(name.toStdString());
    for (const QString& path : found.images.paths)
        found.data.labels.push_back(int(classes.indexOf(classOf(path))));
    const std::shared_ptr<ImageSet> images = imageSet(found.images.paths, QFileInfo(root.absolutePath()).fileName());
    for (qsizetype i = 0; i < found.images.paths.size(); ++i)
        images->names[i] = inside(found.images.paths[i]).toStdString();
    found.data.images = images;
    return found;
}

std::shared_ptr<const ClassSet> classesIn(const ClassFolder& folder)
{
    folder.data.requireEach(2);
    ClassSet classes{QString::fromStdString(folder.data.images->title), {}, {}};
    for (const std::string& name : folder.data.classes)
        classes.classes.append(QString::fromStdString(name));
    for (qsizetype i = 0; i < folder.images.paths.size(); ++i)
        classes.examples.push_back({folder.data.labels[i], folder.images.paths[i]});
    return std::make_shared<const ClassSet>(std::move(classes));
}

} // namespace hmax
