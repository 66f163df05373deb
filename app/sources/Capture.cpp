#include "app/sources/Capture.h"

#include "app/io/Files.h"

#include <QDir>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/videoio.hpp>

namespace hmax {
namespace {

class OpenCvCapture : public Capture {
public:
    OpenCvCapture(const QString& address, cv::VideoCaptureAPIs backEnd, const QString& failure)
        : m_file(backEnd == cv::CAP_FFMPEG)
    {
        cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
        if (!m_capture.open(QFile::encodeName(address).toStdString(), backEnd))
            throw FileError(address, failure);
    }

    QImage read() override
    {
        cv::Mat frame;
        if (!m_capture.read(frame) || frame.depth() != CV_8U || (frame.channels() != 3 && frame.channels() != 1))
            return {};
        const bool grey = frame.channels() == 1;
        const QImage view(frame.data, frame.cols, frame.rows, qsizetype(frame.step),
                          grey ? QImage::Format_Grayscale8 : QImage::Format_BGR888);
        return grey ? view.copy() : view.convertToFormat(QImage::Format_RGB888);
    }

    double framesPerSecond() const override
    {
        const double stated = m_capture.get(cv::CAP_PROP_FPS);
        return !m_file ? 0 : stated > 0.01 && stated <= 1000 ? stated : 25;
    }

    int frameCount() const override
    {
        return m_file ? int(std::clamp(m_capture.get(cv::CAP_PROP_FRAME_COUNT), 0.0, 1e9)) : 0;
    }
    void seek(int frame) override { m_capture.set(cv::CAP_PROP_POS_FRAMES, frame); }

private:
    cv::VideoCapture m_capture;
    bool m_file;
};

CaptureOpener opener(const QString& address, cv::VideoCaptureAPIs backEnd, const QString& failure)
{
    return [=] { return std::make_unique<OpenCvCapture>(address, backEnd, failure); };
}

} // namespace

CaptureOpener videoOpener(const QString& path)
{
    // An absolute path is never taken for a URL.
    return opener(QFileInfo(path).absoluteFilePath(), cv::CAP_FFMPEG,
                  tr("It is not a video that can be read, or it is damaged."));
}

CaptureOpener cameraOpener(const QString& device)
{
    return opener(device, cv::CAP_V4L2,
                  tr("The camera cannot be opened. Is it plugged in, and not in use by another program?"));
}

CaptureOpener pipelineOpener(const QString& description)
{
    return opener(description, cv::CAP_GSTREAMER, tr("The capture pipeline cannot be started."));
}

QList<CameraDevice> listCameras()
{
    const auto attribute = [](const QFileInfo& device, const char* name) {
        QFile file(QDir(device.filePath()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
    };
    QList<CameraDevice> cameras;
    for (const QFileInfo& device : QDir("/sys/class/video4linux").entryInfoList({"video*"}, QDir::Dirs, QDir::Name)) {
        // A webcam's further nodes carry metadata, not pictures.
        if (attribute(device, "index").toInt() == 0)
            cameras.append({"/dev/" + device.fileName(), attribute(device, "name")});
    }
    return cameras;
}

} // namespace hmax
