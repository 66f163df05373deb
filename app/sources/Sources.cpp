#include "app/sources/Sources.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "app/io/ImageList.h"
#include "app/io/ModelFile.h"

#include <QFileInfo>
#include <QMimeData>
#include <QMimeDatabase>
#include <QUrl>

namespace hmax {

Sources::Sources(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_gallery(bundledPaths())
{
    connect(&m_background, &Background::failed, this, &Sources::failed);
}

void Sources::open(const QString& path)
{
    emit opening();
    const QFileInfo file(path);
    const QString type = QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchExtension).name();
    if (file.isDir())
        openGallery({path});
    else if (file.suffix().compare("mat", Qt::CaseInsensitive) == 0)
        openModel(path);
    else if (file.isFile() && type.startsWith("video/"))
        startStream(videoOpener(path), file.fileName());
    else
        openImage(path);
}

void Sources::open(const QStringList& paths)
{
    if (paths.size() == 1)
        return open(paths.first());
    emit opening();
    openGallery(paths);
}

void Sources::showBundled()
{
    open(bundledPaths());
}

void Sources::openImage(const QString& path)
{
    m_background.start([this, path](const Job&) {
        return [this, path, image = readImage(path)] {
            showStill(image.frame, path);
            if (!image.note.isEmpty())
                emit noted(image.note);
        };
    });
}

void Sources::openGallery(const QStringList& paths)
{
    m_background.start([this, paths](const Job& job) {
        const ImageList images = listImages(paths, job);
        if (images.paths.isEmpty())
            throw FileError(paths.first(), tr("It holds no images."));
        return [this, images] {
            m_gallery = images.paths;
            emit galleryChanged();
            openImage(m_gallery.first());
        };
    });
}

void Sources::openModel(const QString& path)
{
    m_background.start([this, path](const Job&) {
        return [this, model = readModel(path)] {
            m_workspace.change(tr("opening a model"), [&](Setup& setup) {
                setup.knowledge = {bundledImages(), model};
                setup.settings = model->settings.value_or(setup.settings);
                setup.pinned.reset();
            });
        };
    });
}

bool Sources::open(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    if (!paths.isEmpty()) {
        open(paths);
    } else if (data.hasImage()) {
        emit opening();
        m_background.start([this, image = data.imageData().value<QImage>(), name = tr("Pasted image")](const Job&) {
            return [this, frame = naming(name, [&] { return toFrame(image, name); })] { showStill(frame, {}); };
        });
    }
    return !paths.isEmpty() || data.hasImage();
}

void Sources::showFirstPhotograph()
{
    showStill(readImage(firstPhotograph()).frame, firstPhotograph());
}

void Sources::togglePlaying()
{
    if (m_stream)
        m_stream->setPlaying(!m_stream->status().playing);
}

void Sources::showStill(Frame frame, const QString& path)
{
    m_stream.reset();
    m_path = path;
    m_workspace.setFrame(std::move(frame), Change::Decision);
    emit sourceChanged();
}

void Sources::startStream(const CaptureOpener& opener, const QString& name)
{
    emit opening();
    m_background.cancel();
    m_path.clear();
    m_restart = [this, opener, name] { startStream(opener, name); };
    m_streamShown = false;
    m_stream = std::make_unique<Stream>(opener, name);
    connect(m_stream.get(), &Stream::changed, this, &Sources::readStream);
    emit sourceChanged();
}

void Sources::startCamera()
{
    const auto first = [] {
        const QList<CameraDevice> cameras = listCameras();
        if (cameras.isEmpty())
            throw Error(Text("No camera was found. Plug one in, then reconnect."));
        return cameraOpener(cameras.first().path)();
    };
    startStream(first, tr("Camera"));
}

void Sources::reconnect()
{
    if (const std::function<void()> restart = m_restart)
        restart();
}

void Sources::readStream()
{
    if (std::optional<Frame> frame = m_stream->takeFrame())
        m_workspace.setFrame(std::move(*frame), std::exchange(m_streamShown, true) ? Change::Tick : Change::Decision);
    if (const QString failure = m_stream->status().failure; !failure.isEmpty())
        emit failed(failure);
    emit sourceChanged();
}

void Sources::learnFrom(const QString& folder)
{
    useImages(folder, tr("learning from a folder"),
              [](Knowledge& knowledge, std::shared_ptr<const ImageSet> images) { knowledge = {std::move(images)}; });
}

void Sources::calibrateOn(const QString& folder)
{
    useImages(folder, tr("calibrating on a folder"), [](Knowledge& knowledge, std::shared_ptr<const ImageSet> images) {
        knowledge.calibrationImages = std::move(images);
    });
}

void Sources::useImages(const QString& folder, const QString& description,
                        void (*use)(Knowledge&, std::shared_ptr<const ImageSet>))
{
    emit opening();
    m_background.start([=, this](const Job& job) {
        ImageList list = listImages({folder}, job);
        const std::shared_ptr<const ImageSet> images = readableImages(list, QFileInfo(folder).fileName(), job);
        return [=, this] {
            m_workspace.change(description, [&](Setup& setup) { use(setup.knowledge, images); });
            const auto damaged = std::ranges::find_if(list.skipped, &SkippedFile::damaged);
            if (damaged != list.skipped.end())
                emit noted(tr("%1 files were left out. The first is %2: %3")
                               .arg(QString::number(std::ranges::count_if(list.skipped, &SkippedFile::damaged)),
                                    damaged->path, damaged->reason));
        };
    });
}

} // namespace hmax
