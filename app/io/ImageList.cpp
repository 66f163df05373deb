#include "app/io/ImageList.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
#include "core/data/Limits.h"
#include "widgets/Translation.h"

#include <QCollator>
#include <QDir>
#include <QImageReader>
#include <QJsonObject>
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
        if (m_ancestors.size() >= limits::folderDepth)
            throw FileError(folder, tr("Folders may be nested up to %1 deep.").arg(limits::folderDepth));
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

} // namespace

std::shared_ptr<ImageSet> imageSet(const QStringList& paths, const QString& title)
{
    auto images = std::make_shared<ImageSet>();
    images->title = title.toStdString();
    for (const QString& path : paths) {
        images->names.push_back(QFileInfo(path).fileName().toStdString());
        images->paths.push_back(QFileInfo(path).absoluteFilePath().toStdString());
    }
    images->load = [paths](int index) { return readImage(paths[index]).frame.picture; };
    return images;
}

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

void dropUnreadable(ImageList& list, const Job& job)
{
    const QStringList all = std::exchange(list.paths, {});
    const int count = int(all.size());
    std::vector<QString> failures(count);
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        try {
            readImage(all[i]);
        } catch (const FileError& failure) {
            failures[i] = failure.cause();
        }
        job.report(++done, count);
    });
    for (int i = 0; i < count; ++i) {
        if (failures[i].isEmpty())
            list.paths.append(all[i]);
        else
            list.skipped.push_back({all[i], failures[i], true});
    }
}

std::shared_ptr<ImageSet> readableImages(ImageList& list, const QString& title, const Job& job)
{
    const QStringList all = std::exchange(list.paths, thinned(list.paths, ImageSet::mostUsed));
    dropUnreadable(list, job);
    if (list.paths.isEmpty())
        throw all.isEmpty() ? FileError(title, tr("It holds no images."))
                            : FileError(list.skipped.back().path, list.skipped.back().reason);
    return imageSet(list.paths, title);
}

QString damageReport(const ImageList& list)
{
    const auto first = std::ranges::find_if(list.skipped, &SkippedFile::damaged);
    return first == list.skipped.end()
               ? QString()
               : tr("%1 files were left out. The first is %2: %3")
                     .arg(QString::number(std::ranges::count_if(list.skipped, &SkippedFile::damaged)), first->path,
                          first->reason);
}

QJsonArray toJson(const std::vector<SkippedFile>& skipped)
{
    QJsonArray files;
    for (const SkippedFile& file : skipped)
        files.append(QJsonObject{{"path", file.path}, {"reason", file.reason}, {"damaged", file.damaged}});
    return files;
}

QJsonArray toJson(const std::vector<std::string>& names)
{
    QJsonArray array;
    for (const std::string& name : names)
        array.append(QString::fromStdString(name));
    return array;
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
        std::shared_ptr<ImageSet> set = imageSet(bundledPaths(), tr("the bundled photographs"));
        set->bundled = true;
        return set;
    }();
    return images;
}

} // namespace hmax
