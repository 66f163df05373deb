#pragma once

#include "core/base/Job.h"
#include "widgets/Translation.h"

#include <QDir>
#include <QString>
#include <functional>

class QIODevice;

namespace hmax {

/// A problem with one file. Its message names the file and the cause.
class FileError : public Error {
public:
    FileError(const QString& path, const QString& cause);
    const QString& cause() const { return m_cause; }

private:
    QString m_cause;
};

/// Runs `work`, and puts the file's name in front of any failure but a cancellation.
template <class Work>
auto naming(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw FileError(path, describe(failure));
    }
}

/// Refuses files of more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// The file appears whole or not at all. If anything fails, an earlier file of that name stays as it was.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// For the device that writeFile() gives: finds out now whether what was written fitted the disk.
void flushOrThrow(QIODevice& device);

/// The folder, made if need be.
QDir madeFolder(const QString& path);

/// The user's folder for what can be computed again.
QString cacheFolder();

/// Fails early, before long work, if the file could not be written.
void checkWritable(const QString& path);

/// The lower-case suffix of `path`. Throws a UsageError unless it is one of `allowed`.
QString formatOf(const QString& path, const QStringList& allowed);

} // namespace hmax
