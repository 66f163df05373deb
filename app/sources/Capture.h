#pragma once

#include "core/data/Picture.h"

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

    /// Null at the end of a file, or when a camera fails. A camera gives its next frame, whatever the number.
    virtual std::shared_ptr<const Picture> read(int frame) = 0;

    /// 0 for a camera, which sets its own pace.
    virtual int frameCount() const { return 0; }
    /// For how long a frame of a video is shown, in seconds.
    virtual double duration(int /*frame*/) const { return 0; }
};

/// Runs on the capture thread, and throws an Error if the source cannot be opened.
using CaptureOpener = std::function<std::unique_ptr<Capture>()>;

CaptureOpener videoOpener(const QString& path);
CaptureOpener cameraOpener(const QString& device);

/// A live GStreamer pipeline that ends in appsink. It is read exactly as a camera is.
CaptureOpener pipelineOpener(const QString& description);

/// The first camera that opens and gives a picture. Throws the failure of the last if none does.
std::unique_ptr<Capture> openFirstWorking(const QList<CaptureOpener>& cameras);

std::shared_ptr<const Picture> pictureOf(const QImage& image);

} // namespace hmax
