#include "app/sources/Capture.h"

#include "core/base/Naming.h"
#include "core/io/FilmFile.h"
#include "widgets/Translation.h"

#include <QRegularExpression>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/videoio.hpp>

namespace hmax {
namespace {

class LiveCapture : public Capture {
public:
    LiveCapture(const QString& address, cv::VideoCaptureAPIs backEnd, const Text& failure)
    {
        cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
        if (!m_capture.open(toStd(address), backEnd))
            throw FileError(toStd(address), failure);
    }

    std::shared_ptr<const Picture> read(int /*frame*/) override
    {
        cv::Mat frame;
        if (!m_capture.read(frame) || frame.type() != CV_8UC3)
            return nullptr;
        return pictureOf(QImage(frame.data, frame.cols, frame.rows, qsizetype(frame.step), QImage::Format_BGR888));
    }

private:
    cv::VideoCapture m_capture;
};

class VideoCapture : public Capture {
public:
    explicit VideoCapture(const std::string& path)
        : m_path(path), m_file(naming(path, [&] { return std::make_shared<FilmFile>(openFrameFile(path)); }))
    {
    }

    std::shared_ptr<const Picture> read(int frame) override
    {
        try {
            return frame < frameCount() ? m_file->read(frame) : nullptr;
        } catch (const Error& failure) {
            if (frame == frameCount() - 1)
                return nullptr; // A recording that was cut off ends in part of a frame.
            throw FileError(m_path, failure.text());
        }
    }

    int frameCount() const override { return m_file->frameCount(); }
    double duration(int frame) const override { return m_file->duration(frame); }

private:
    std::string m_path;
    std::shared_ptr<FilmFile> m_file;
};

} // namespace

CaptureOpener videoOpener(const QString& path)
{
    return [path] { return std::make_unique<VideoCapture>(toStd(path)); };
}

CaptureOpener cameraOpener(const QString& device)
{
    const Text failure = Text("The camera cannot be opened. Is it plugged in, and not in use by another program?");
    return [=] { return std::make_unique<LiveCapture>(device, cv::CAP_V4L2, failure); };
}

CaptureOpener pipelineOpener(const QString& description)
{
    // OpenCV would hand planar formats such as I420 over as they are, with the colours below the picture.
    static const QRegularExpression sink(R"(!\s*appsink\b)");
    const QString converted = QString(description).replace(sink, "! videoconvert ! video/x-raw,format=BGR ! appsink");
    const Text failure = Text("The capture pipeline cannot be started.");
    return [=] { return std::make_unique<LiveCapture>(converted, cv::CAP_GSTREAMER, failure); };
}

std::unique_ptr<Capture> openFirstWorking(const QList<CaptureOpener>& cameras)
{
    Text failure = Text("No camera was found. Plug one in, then reconnect.");
    for (const CaptureOpener& open : cameras) {
        try {
            if (std::unique_ptr<Capture> camera = open(); camera->read(0))
                return camera;
            failure = Text("The camera stopped sending pictures. Check its cable, then reconnect.");
        } catch (const Error& refusal) {
            failure = refusal.text();
        }
    }
    throw Error(failure);
}

std::shared_ptr<const Picture> pictureOf(const QImage& image)
{
    const bool alpha = image.hasAlphaChannel();
    const QImage bytes = image.convertToFormat(alpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    return std::make_shared<const Picture>(toPicture({.data = bytes.constBits(),
                                                      .rows = bytes.height(),
                                                      .cols = bytes.width(),
                                                      .channels = alpha ? 4 : 3,
                                                      .rowBytes = bytes.bytesPerLine()}));
}

} // namespace hmax
