#include "app/io/VideoFile.h"

#include "core/io/Files.h"
#include "widgets/Translation.h"

#include <opencv2/videoio.hpp>

namespace hmax {

struct VideoFile::Draft {
    QSize size;
    OutputFile file;
    cv::VideoWriter writer{};
    int frames = 0;

    std::string name() const { return absolutePath(file.draftPath()); }
};

VideoFile::VideoFile(const QString& path, QSize size)
    : m_draft(new Draft{{size.width() & ~1, size.height() & ~1}, OutputFile(toStd(path))})
{
    formatOf(toStd(path), {"mp4"});
    if (!m_draft->writer.open(m_draft->name(), cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'),
                              framesPerSecond, {m_draft->size.width(), m_draft->size.height()}))
        throw FileError(toStd(path), Text("The H.264 encoder cannot be started."));
}

VideoFile::~VideoFile() = default;

void VideoFile::add(const QImage& frame, int repeats)
{
    const QSize size = m_draft->size;
    const QSize excess = frame.size() - size;
    const bool odd = excess.isValid() && excess.width() < 2 && excess.height() < 2;
    QImage pixels = (odd ? frame.copy({{}, size}) : frame.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
                        .convertToFormat(QImage::Format_BGR888);
    for (int i = 0; i < repeats; ++i, ++m_draft->frames)
        m_draft->writer.write(cv::Mat(size.height(), size.width(), CV_8UC3, pixels.bits(), pixels.bytesPerLine()));
}

void VideoFile::finish()
{
    // The writer reports no failure, so the draft is read back.
    m_draft->writer.release();
    if (m_draft->frames == 0 ||
        cv::VideoCapture(m_draft->name(), cv::CAP_FFMPEG).get(cv::CAP_PROP_FRAME_COUNT) != m_draft->frames)
        m_draft->file.throwWriteFailure();
    m_draft->file.commit();
}

} // namespace hmax
