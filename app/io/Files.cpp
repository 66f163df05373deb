#include "app/io/Files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace hmax {
namespace {

/// When the disk fills up, the system writes a part and reports no error, and Qt 6.4 would commit that part.
/// Asking for the rest brings the error out.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0, more = 0; done < size; done += more) {
            more = QSaveFile::writeData(data + done, size - done);
            if (more <= 0)
                return -1;
        }
        return size;
    }
};

FileError writeFailure(const QSaveFile& file)
{
    return {file.fileName(), tr("It cannot be written: %1.").arg(file.errorString())};
}

} // namespace

FileError::FileError(const QString& path, const QString& cause)
    : Error(Text("%1: %2").arg(path.toStdString()).arg(cause.toStdString())), m_cause(cause)
{
}

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, tr("It cannot be read: %1.").arg(file.errorString()));
    QByteArray bytes;
    while (std::max(file.size(), qint64(bytes.size())) <= mostBytes) { // A pipe does not know its size.
        const QByteArray more = file.read(std::max(file.size() - bytes.size(), qint64(1) << 16));
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw FileError(path, tr("It has %1 bytes; the limit is %2.")
                              .arg(grouped(std::max(file.size(), qint64(bytes.size()))), grouped(mostBytes)));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeFailure(file);
    write(file);
    // Qt 6.4's commit() overlooks a failure to write what is still buffered.
    if (!file.flush() || !file.commit())
        throw writeFailure(file);
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void flushOrThrow(QIODevice& device)
{
    auto& file = static_cast<QSaveFile&>(device);
    if (!file.flush() || file.error() != QFile::NoError)
        throw writeFailure(file);
}

QDir madeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw FileError(path, tr("The folder cannot be made."));
    return {path};
}

QString cacheFolder()
{
    QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/hmax-explorer";
    QDir().mkpath(folder);
    return folder;
}

void checkWritable(const QString& path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeFailure(file);
}

QString formatOf(const QString& path, const QStringList& allowed)
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (!allowed.contains(suffix))
        throw UsageError(Text("The name “%1” must end in one of: .%2")
                             .arg(path.toStdString())
                             .arg(allowed.join(", .").toStdString()));
    return suffix;
}

} // namespace hmax
