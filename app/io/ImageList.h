#pragma once

#include "core/learning/Model.h"

#include "core/base/Job.h"

#include <QHash>
#include <QJsonArray>
#include <QStringList>

namespace hmax {

struct SkippedFile {
    QString path;
    QString reason;
    bool damaged = false; ///< It looked like an image, but could not be used.
};

struct ImageList {
    QStringList paths;
    std::vector<SkippedFile> skipped;
    QHash<QString, QString> labels{}; ///< By path, from a stimulus list.
    QHash<QString, QString> groups{};
};

/// Files as they are given, and the images in folders, recursively and in natural order (s1, s2, s10).
/// Throws a FileError for a path that does not exist.
ImageList listImages(const QStringList& paths, const Job& job = {});

/// Reads every image, and moves those that cannot be read to `skipped`.
void dropUnreadable(ImageList& list, const Job& job);
std::shared_ptr<ImageSet> imageSet(const QStringList& paths, const QString& title);
/// One line on the damaged files, or an empty string.
QString damageReport(const ImageList& list);
QJsonArray toJson(const std::vector<SkippedFile>& skipped);
QJsonArray toJson(const std::vector<std::string>& names);

/// Reads each image once, and moves those that cannot be read to `skipped`. Throws if none is left.
/// Of a long list, only the images that will be learnt from are tried.
std::shared_ptr<ImageSet> readableImages(ImageList& list, const QString& title, const Job& job = {});

/// The photographs that come with the program, as resource paths.
QStringList bundledPaths();
QString firstPhotograph();
std::shared_ptr<const ImageSet> bundledImages();

} // namespace hmax
