#include "app/io/WorkspaceFile.h"

#include "app/io/Files.h"
#include "app/io/ModelFile.h"
#include "app/io/SettingsFile.h"
#include "core/layers/Input.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImage>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace hmax {
namespace {

QByteArray toPng(const Stack& picture)
{
    const Stack grey = scaledPicture(picture, {.resize = Resize::None});
    QImage image(grey.cols(), grey.rows(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.rows(); ++y)
        std::transform(grey.row(0, y), grey.row(0, y) + grey.cols(), image.scanLine(y),
                       [](float value) { return uchar(std::lround(255 * value)); });
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, "png", 80);
    return file.data();
}

/// Files are named after their contents, so a save never touches one that the earlier workspace needs.
class Companion {
public:
    explicit Companion(const QString& workspacePath) : m_folder(workspacePath + ".files") {}

    QString pathFor(const QByteArray& bytes, const QString& suffix) const
    {
        return m_folder.filePath(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex() + suffix);
    }

    /// Another workspace may tidy its own files away, so they are copied.
    QString adopt(const QString& path)
    {
        const QFileInfo file(path);
        const bool borrowed = file.isFile() && storedName.match(file.fileName()).hasMatch() && file.dir() != m_folder &&
                              file.dir().dirName().endsWith(".hmax.files", Qt::CaseInsensitive);
        return borrowed ? store(readFile(path, mostBytes), u'.' + file.suffix()) : path;
    }

    QString store(const QByteArray& bytes, const QString& suffix)
    {
        madeFolder(m_folder.path());
        QString path = pathFor(bytes, suffix);
        if (!QFileInfo::exists(path))
            writeFile(path, bytes);
        return path;
    }

    QString store(const Model& model)
    {
        const QString draft = madeFolder(m_folder.path()).filePath("draft.mat");
        writeModel(draft, model);
        QString path = store(readFile(draft, mostBytes), ".mat");
        QFile::remove(draft);
        return path;
    }

    /// Removes what earlier saves stored and `text` no longer names.
    void tidy(const QByteArray& text)
    {
        for (const QString& name : m_folder.entryList(QDir::Files).filter(storedName)) {
            if (!text.contains(name.toUtf8()))
                m_folder.remove(name);
        }
        QDir().rmdir(m_folder.path());
    }

private:
    static constexpr qint64 mostBytes = qint64(1) << 32;
    static inline const QRegularExpression storedName{R"(^[0-9a-f]{40}\.(png|mat)$)"};

    QDir m_folder;
};

} // namespace

void writeWorkspace(const QString& path, const WorkspaceFile& workspace, bool withFrames)
{
    checkWritable(path);
    const QDir folder = QFileInfo(path).absoluteDir();
    Companion companion(path);
    const auto refer = [&](const QString& file) {
        const QString absolute = QFileInfo(companion.adopt(file)).absoluteFilePath();
        return QJsonObject{{"path", folder.relativeFilePath(absolute)}, {"absolute", absolute}};
    };
    const Document& document = workspace.document;
    const auto storePicture = [&](const Stack& picture) -> QJsonValue {
        const bool pasted = &picture == document.frame.picture.get() && !document.fromCamera;
        const QByteArray png = toPng(picture);
        const bool storedBefore = QFileInfo::exists(companion.pathFor(png, ".png"));
        return withFrames || pasted || storedBefore ? refer(companion.store(png, ".png")) : QJsonValue();
    };
    QJsonObject object =
        toJson(document, {refer, [&](const Model& model) { return refer(companion.store(model)); }, storePicture});
    object["layout"] = workspace.layout;
    const QByteArray text = QJsonDocument(object).toJson();
    writeFile(path, text);
    companion.tidy(text);
}

WorkspaceFile readWorkspace(const QString& path)
{
    const QByteArray bytes = readFile(path, 256 << 20);
    const QDir folder = QFileInfo(path).absoluteDir();
    // Files inside the folder move with it, and those outside stay where they were.
    const auto resolve = [&](const QJsonValue& reference) {
        for (const char* key : {"path", "absolute"}) {
            if (const QFileInfo file(QDir::cleanPath(folder.filePath(reference[key].toString()))); file.isFile())
                return file.absoluteFilePath();
        }
        throw Error(Text("%1 is missing.").arg(reference["path"].toString().toStdString()));
    };
    return naming(path, [&] {
        const QJsonObject object = parseJsonObject(bytes);
        QStringList missing;
        Document document = documentFrom(object, resolve, &missing);
        return WorkspaceFile{std::move(document), object["layout"].toObject(), missing};
    });
}

} // namespace hmax
