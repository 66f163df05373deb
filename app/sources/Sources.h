#pragma once

#include "app/sources/Stream.h"
#include "app/tasks/Background.h"
#include "app/workspace/Workspace.h"
#include "core/io/ImageList.h"

class QMimeData;

namespace hmax {

/// Feeds the workspace from one source at a time. A source that fails leaves the last picture in place.
class Sources : public QObject {
    Q_OBJECT

public:
    explicit Sources(Workspace& workspace, QObject* parent = nullptr);

    /// An image, a folder, a video, a model, a lesson, a workspace or an exported figure.
    void open(const QString& path);

    /// Several files become the gallery.
    void open(const QStringList& paths);

    /// Files or an image from a drop or from the clipboard. Returns whether there were any.
    bool open(const QMimeData& data);
    void showFirstPhotograph();
    void showBundled();
    /// As a picture, even if it carries a recipe.
    void openImage(const QString& path);
    void showSketch(const QImage& picture);
    /// Keeps the images that a stimulus list names, in its order.
    void orderGallery(const QString& listPath);
    /// What a document names. A video stands still at its frame, and without a path `frame` is shown if there is one.
    void restore(const QStringList& gallery, const QString& path, int videoFrame, const Frame& frame);
    /// An empty one changes nothing.
    void restoreGallery(const QStringList& gallery);
    void startStream(const CaptureOpener& opener, const QString& name);

    /// The first camera, looked for anew on each reconnection.
    void startCamera();
    void reconnect();
    void togglePlaying();

    /// Cut prototypes from, or calibrate on, the images in a folder.
    void learnFrom(const QString& folder);
    void calibrateOn(const QString& folder);

    const QStringList& gallery() const { return m_gallery; }
    /// What a table is made of: the frames of the open video, or else the gallery. The result may run on any thread.
    std::function<ImageList()> openImages() const;
    const QString& currentPath() const { return m_path; }
    Stream* stream() const { return m_stream.get(); }
    Background& background() { return m_background; }

signals:
    void galleryChanged();
    void sourceChanged(); ///< Also when a stream's status changes.
    void opening();
    void resumed(); ///< A source that had fallen silent.
    void pathOpened(const QString& path);
    void documentRequested(const QString& path);
    void lessonRequested(const QString& path);
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void setGallery(const ImageList& images);
    void openGallery(const QStringList& paths);
    void openModel(const QString& path);
    void useImages(const QString& folder, const QString& description,
                   void (*use)(LearningSource&, std::shared_ptr<const ImageSet>));
    void showStill(Frame frame, const QString& path);
    void readStream();
    void startVideo(const QString& path);
    void readImageFile(const QString& path, const std::string& name = {});

    Workspace& m_workspace;
    QStringList m_gallery;
    QString m_path;
    std::unique_ptr<Stream> m_stream;
    std::function<void()> m_restart;
    bool m_streamShown = false;
    bool m_streamSilent = false;
    Background m_background;
};

} // namespace hmax
