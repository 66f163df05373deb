#pragma once

#include <QImage>
#include <QList>
#include <functional>
#include <memory>

namespace hmax {

/// Something that delivers frames, used from one thread. Any call may block for seconds.
class Capture {
public:
    Capture() = default;
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    virtual ~Capture() = default;

    /// Null at the end of a file, or when a camera fails.
    virtual QImage read() = 0;

    /// 0 for a camera, which sets its own pace.
    virtual double framesPerSecond() const { return 0; }

    /// 0 if unknown.
    virtual int frameCount() const { return 0; }
    virtual void seek(int /*frame*/) {}
};

/// Runs on the capture thread, and throws an Error if the source cannot be opened.
using CaptureOpener = std::function<std::unique_ptr<Capture>()>;

CaptureOpener videoOpener(const QString& path);
CaptureOpener cameraOpener(const QString& device);

/// A live GStreamer pipeline that ends in appsink. It is read exactly as a camera is.
CaptureOpener pipelineOpener(const QString& description);

struct CameraDevice {
    QString path;
    QString name;
};

QList<CameraDevice> listCameras();

} // namespace hmax
