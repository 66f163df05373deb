#include "app/sources/Sources.h"

#include "app/io/Lesson.h"
#include "app/sources/Cameras.h"
#include "core/input/Film.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/ImageList.h"
#include "core/io/ModelFile.h"
#include "core/io/StimulusList.h"
#include "widgets/Translation.h"
#include "widgets/figure/Export.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace hmax {

Sources::Sources(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_gallery(toQt(samplePaths()))
{
    connect(&m_background, &Background::failed, this, &Sources::failed);
}

void Sources::open(const QString& path)
{
    emit opening();
    const QFileInfo file(path);
    if (file.exists() && !path.startsWith(u':'))
        emit pathOpened(path);
    if (file.isDir())
        openGallery({path});
    else if (file.suffix().compare("mat", Qt::CaseInsensitive) == 0)
        openModel(path);
    else if (file.suffix().compare(Lesson::suffix, Qt::CaseInsensitive) == 0)
        emit lessonRequested(path);
    else if (file.suffix().compare("hmax", Qt::CaseInsensitive) == 0 || (file.isFile() && !recipeIn(path).isEmpty()))
        emit documentRequested(path);
    else if (file.isFile() && kindOfFile(toStd(path)) == FileKind::Video) {
        m_workspace.showSource();
        startVideo(path);
    } else
        openImage(path);
}

void Sources::startVideo(const QString& path)
{
    startStream(videoOpener(path), QFileInfo(path).fileName());
    m_path = path;
    m_restart = [this, path] { startVideo(path); };
}

void Sources::restoreGallery(const QStringList& gallery)
{
    if (!gallery.isEmpty() && std::exchange(m_gallery, gallery) != gallery)
        emit galleryChanged();
}

void Sources::restore(const QStringList& gallery, const QString& path, int videoFrame, const Frame& frame)
{
    restoreGallery(gallery);
    if (path.isEmpty())
        return showStill(frame.picture ? frame : m_workspace.frame(), {});
    if (videoFrame < 0)
        return readImageFile(path, frame.name);
    startVideo(path);
    m_stream->setPlaying(false);
    m_stream->seek(videoFrame);
}

void Sources::showSketch(const QImage& picture)
{
    m_background.cancel();
    m_stream.reset();
    m_path.clear();
    m_workspace.showSource();
    m_workspace.setFrame({pictureOf(picture), toStd(tr("Sketch"))}, Change::Tick);
    emit sourceChanged();
}

void Sources::setGallery(const ImageList& images)
{
    m_gallery = toQt(images.paths);
    m_workspace.select([&](Selection& selection) { caption(selection, images); });
    emit galleryChanged();
}

void Sources::orderGallery(const QString& listPath)
{
    emit opening();
    m_background.start([this, listPath, gallery = m_gallery](const Job&) {
        return [this, images = inListedOrder({toStd(gallery)}, toStd(listPath))] {
            setGallery(images);
            emit sourceChanged();
        };
    });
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
    open(toQt(samplePaths()));
}

void Sources::openImage(const QString& path)
{
    emit opening();
    m_workspace.showSource();
    readImageFile(path);
}

void Sources::readImageFile(const QString& path, const std::string& name)
{
    m_background.start([this, path, name](const Job&) {
        LoadedImage image = readImage(toStd(path));
        image.frame.name = name.empty() ? image.frame.name : name;
        return [this, path, image] {
            if (image.note) // Its frames become the gallery.
                openGallery({path});
            else
                showStill(image.frame, path);
        };
    });
}

void Sources::openGallery(const QStringList& paths)
{
    m_background.start([this, paths](const Job& job) {
        const ImageList images = listImages(toStd(paths), job);
        if (images.paths.empty())
            throw FileError(toStd(paths.first()), Text("It holds no images."));
        return [this, images] {
            setGallery(images);
            openImage(m_gallery.first());
        };
    });
}

void Sources::openModel(const QString& path)
{
    m_background.start([this, path, orientations = orientationsOf(m_workspace.settings())](const Job&) {
        return [this, model = readModel(toStd(path), orientations)] {
            m_workspace.change(tr("opening a model"), [&](Setup& setup) {
                setup.learning = {bundledImages(), model};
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
            return [this, frame = Frame{naming(toStd(name), [&] { return pictureOf(image); }), toStd(name)}] {
                m_workspace.showSource();
                showStill(frame, {});
            };
        });
    }
    return !paths.isEmpty() || data.hasImage();
}

void Sources::showFirstPhotograph()
{
    showStill(readImage(firstPhotograph).frame, firstPhotograph);
}

std::function<ImageList()> Sources::openImages() const
{
    if (m_stream && !m_path.isEmpty())
        return [video = toStd(m_path)] { return listImages({video}); };
    return [gallery = m_gallery] { return ImageList{toStd(gallery)}; };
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
    m_streamSilent = false;
    m_stream = std::make_unique<Stream>(opener, name);
    connect(m_stream.get(), &Stream::changed, this, &Sources::readStream);
    emit sourceChanged();
}

void Sources::startCamera()
{
    m_workspace.showSource();
    const auto first = [] {
        QList<CaptureOpener> cameras;
        for (const CameraDevice& camera : listCameras())
            cameras.append(cameraOpener(camera.path));
        return openFirstWorking(cameras);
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
    std::optional<Frame> frame = m_stream->takeFrame();
    const Stream::Status status = m_stream->status();
    const bool awaitsClip = frame && !status.isVideo && m_workspace.settings().seesMotion() &&
                            frame->picture->film()->frameCount < clipLength;
    if (frame && !awaitsClip)
        m_workspace.setFrame(std::move(*frame), std::exchange(m_streamShown, true) ? Change::Tick : Change::Decision);
    const bool wasSilent = std::exchange(m_streamSilent, status.silent);
    if (!status.failure.isEmpty()) {
        emit failed(status.failure);
    } else if (status.silent && !wasSilent) {
        emit failed(tr("The source is sending no pictures. Check it, or reconnect."));
    } else if (wasSilent && !status.silent) {
        emit resumed();
    }
    emit sourceChanged();
}

void Sources::learnFrom(const QString& folder)
{
    useImages(folder, tr("learning from a folder"),
              [](LearningSource& learning, std::shared_ptr<const ImageSet> images) { learning = {std::move(images)}; });
}

void Sources::calibrateOn(const QString& folder)
{
    useImages(folder, tr("calibrating on a folder"),
              [](LearningSource& learning, std::shared_ptr<const ImageSet> images) {
                  learning.calibrationImages = std::move(images);
              });
}

void Sources::useImages(const QString& folder, const QString& description,
                        void (*use)(LearningSource&, std::shared_ptr<const ImageSet>))
{
    emit opening();
    m_background.start([=, this](const Job& job) {
        ImageList list = listImages({toStd(folder)}, job);
        const std::shared_ptr<const ImageSet> images = readableImages(list, fileNameOf(toStd(folder)), job);
        return [=, this] {
            m_workspace.change(description, [&](Setup& setup) { use(setup.learning, images); });
            if (const std::optional<Text> damage = list.damageReport())
                emit noted(translated(*damage));
        };
    });
}

} // namespace hmax
