#include "app/io/ImageList.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "core/base/Parallel.h"
#include "widgets/Translation.h"

#include <QCollator>
#include <QDir>
#include <QImageReader>
#include <QMimeDatabase>

namespace hmax {
namespace {

/// Whether a file that cannot be read would be a loss, and not merely a note or a cache.
bool meantAsImage(const QFileInfo& file)
{
    if (file.fileName().startsWith(u'.'))
        return false;
    const QMimeDatabase types;
    const QMimeType byName = types.mimeTypeForFile(file, QMimeDatabase::MatchExtension);
    const QMimeType type = byName.isDefault() ? types.mimeTypeForFile(file, QMimeDatabase::MatchContent) : byName;
    return type.name().startsWith("image/");
}

class Walker {
public:
    Walker(ImageList& list, const Job& job) : m_list(list), m_job(job) { m_order.setNumericMode(true); }

    void visit(const QString& folder)
    {
        const QDir directory(folder);
        const QString target = directory.canonicalPath();
        if (m_ancestors.contains(target))
            return m_list.skipped.push_back({folder, tr("It links back to a folder that holds it.")});
        if (!directory.isReadable())
            return m_list.skipped.push_back({folder, tr("You have no permission to read it."), true});
        m_ancestors.append(target);
        QStringList names =
            directory.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
        std::stable_sort(names.begin(), names.end(), m_order);
        for (const QString& name : names) {
            m_job.throwIfCancelled();
            const QFileInfo entry(directory.filePath(name));
            if (entry.isDir() && !name.startsWith(u'.'))
                visit(entry.filePath());
            else if (!entry.isDir() && (entry.isFile() || !entry.exists()) && meantAsImage(entry))
                m_list.paths.append(entry.filePath());
            else
                m_list.skipped.push_back({entry.filePath(), tr("It is not an image.")});
        }
        m_ancestors.removeLast();
    }

private:
    ImageList& m_list;
    const Job& m_job;
    QCollator m_order{QLocale(QLocale::English)}; ///< Fixed, so that rows do not move with the user's language.
    QStringList m_ancestors;
};

std::shared_ptr<ImageSet> imageSet(const QStringList& paths, const QString& title)
{
    auto images = std::make_shared<ImageSet>();
    images->title = title.toStdString();
    for (const QString& path : paths)
        images->names.push_back(QFileInfo(path).fileName().toStdString());
    images->load = [paths](int index) { return readImage(paths[index]).frame.picture; };
    return images;
}

} // namespace

ImageList listImages(const QStringList& paths, const Job& job)
{
    ImageList list;
    Walker walker(list, job);
    for (const QString& path : paths) {
        const QFileInfo entry(path);
        if (!entry.exists())
            throw FileError(path, tr("There is no such file or folder."));
        if (entry.isDir())
            walker.visit(path);
        else if (paths.size() == 1 || meantAsImage(entry) || !QImageReader::imageFormat(path).isEmpty())
            list.paths.append(path);
        else
            list.skipped.push_back({path, tr("It is not an image.")});
    }
    return list;
}

std::shared_ptr<const ImageSet> readableImages(ImageList& list, const QString& title, const Job& job)
{
    const int count = int(std::min<qsizetype>(list.paths.size(), ImageSet::mostUsed));
    const QStringList all = std::exchange(list.paths, {});
    const auto chosen = [&](int i) { return all[i * all.size() / count]; };
    std::vector<QString> failures(count);
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        try {
            readImage(chosen(i));
        } catch (const FileError& failure) {
            failures[i] = failure.cause();
        }
        job.report(++done, count);
    });
    for (int i = 0; i < count; ++i) {
        if (failures[i].isEmpty())
            list.paths.append(chosen(i));
        else
            list.skipped.push_back({chosen(i), failures[i], true});
    }
    if (list.paths.isEmpty())
        throw count == 0 ? FileError(title, tr("It holds no images.")) : FileError(chosen(0), failures[0]);
    return imageSet(list.paths, title);
}

QStringList bundledPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
}

QString firstPhotograph()
{
    return ":/samples/astronaut.png";
}

std::shared_ptr<const ImageSet> bundledImages()
{
    static const std::shared_ptr<const ImageSet> images = [] {
        const std::shared_ptr<ImageSet> set = imageSet(bundledPaths(), tr("the bundled photographs"));
        set->bundled = true;
        return set;
    }();
    return images;
}

} // namespace hmax
