#include "app/io/WorkspaceFile.h"

#include "app/io/QtJson.h"
#include "core/input/Colour.h"
#include "core/input/Input.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "widgets/Translation.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImage>
#include <QRegularExpression>

#include <QDir>
#include <cmath>

namespace hmax {
namespace {

/// Files are named after their contents and never removed, since a copy of the workspace may still need them.
class Companion {
public:
    explicit Companion(const QString& workspacePath) : m_folder(workspacePath + ".files") {}

    QString pathFor(const QByteArray& bytes, const QString& suffix) const
    {
        return m_folder.filePath(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex() + suffix);
    }

    /// Another workspace may be moved or deleted with its files, so they are copied.
    QString adopt(const QString& path)
    {
        const QFileInfo file(path);
        const bool borrowed = file.isFile() && storedName.match(file.fileName()).hasMatch() && file.dir() != m_folder &&
                              file.dir().dirName().endsWith(".hmax.files", Qt::CaseInsensitive);
        return borrowed ? store(contentsOf(path), u'.' + file.suffix()) : path;
    }

    QString store(const QByteArray& bytes, const QString& suffix)
    {
        makeFolder(toStd(m_folder.path()));
        QString path = pathFor(bytes, suffix);
        if (!QFileInfo::exists(path) || contentsOf(path) != bytes)
            writeFile(toStd(path), bytes.toStdString());
        return path;
    }

    QString store(const Model& model)
    {
        makeFolder(toStd(m_folder.path()));
        const QString draft = m_folder.filePath("draft.mat");
        writeModel(toStd(draft), model);
        QString path = store(contentsOf(draft), ".mat");
        QFile::remove(draft);
        return path;
    }

private:
    static QByteArray contentsOf(const QString& path)
    {
        return QByteArray::fromStdString(readFile(toStd(path), int64_t(1) << 32));
    }

    static inline const QRegularExpression storedName{R"(^[0-9a-f]{40}\.(png|mat)$)"};

    QDir m_folder;
};

} // namespace

QByteArray toPng(const Picture& picture, const InputSettings& settings)
{
    const Picture opaque = withChangedPlanes(picture, [&](const Picture& planes) -> Picture {
        return scaledPicture(planes, {.resize = Resize::None, .black = settings.black, .white = settings.white});
    });
    std::vector<uint8_t> bytes(opaque.cells());
    if (opaque.hasColours())
        bytes = colourBytes(opaque);
    else
        std::ranges::transform(opaque.values(), bytes.begin(),
                               [](float grey) { return uint8_t(std::lround(255 * grey)); });
    const QImage image(bytes.data(), opaque.cols(), opaque.rows(), std::ssize(bytes) / opaque.rows(),
                       opaque.hasColours() ? QImage::Format_RGB888 : QImage::Format_Grayscale8);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, "png", 80);
    return file.data();
}

void writeWorkspace(const QString& path, const WorkspaceFile& workspace, bool withFrames)
{
    InputFiles inputs;
    addInputs(inputs, workspace.document);
    inputs.checkOutput(toStd(path));
    const QDir folder = QFileInfo(path).absoluteDir();
    Companion companion(path);
    const auto refer = [&](const QString& file) {
        const QString absolute = QFileInfo(companion.adopt(file)).absoluteFilePath();
        return QJsonObject{{"path", folder.relativeFilePath(absolute)}, {"absolute", absolute}};
    };
    const Document& document = workspace.document;
    const auto storePicture = [&](const Picture& picture) -> QJsonValue {
        const bool pasted = &picture == document.frame.picture.get() && !document.fromCamera;
        const QByteArray png = toPng(picture, document.setup.settings.input);
        const bool storedBefore = QFileInfo::exists(companion.pathFor(png, ".png"));
        return withFrames || pasted || storedBefore ? refer(companion.store(png, ".png")) : QJsonValue();
    };
    QJsonObject object =
        toJson(document, {refer, [&](const Model& model) { return refer(companion.store(model)); }, storePicture});
    object["layout"] = workspace.layout;
    writeFile(toStd(path), toText(object));
}

WorkspaceFile readWorkspace(const QString& path)
{
    const std::string bytes = readFile(toStd(path), 256 << 20);
    const QDir folder = QFileInfo(path).absoluteDir();
    // Files inside the folder move with it, and those outside stay where they were.
    const auto resolve = [&](const QJsonValue& reference) {
        for (const char* key : {"path", "absolute"}) {
            if (const QFileInfo file(QDir::cleanPath(folder.filePath(reference[key].toString()))); file.isFile())
                return file.absoluteFilePath();
        }
        throw Error(Text("%1 is missing.").arg(reference["path"].toString().toStdString()));
    };
    return naming(toStd(path), [&] {
        const QJsonObject object = toJsonObject(bytes);
        QStringList missing;
        Document document = documentFrom(object, resolve, &missing);
        return WorkspaceFile{std::move(document), object["layout"].toObject(), missing};
    });
}

} // namespace hmax
