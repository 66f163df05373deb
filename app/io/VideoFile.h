#pragma once

#include <QImage>

#include <memory>

namespace hmax {

/// Writes an MP4 file, whole or not at all. All functions throw a FileError. For one thread at a time.
class VideoFile {
public:
    static constexpr int framesPerSecond = 25;

    VideoFile(const QString& path, QSize size);
    ~VideoFile();
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;

    /// Frames of another size are scaled, since the encoder would silently drop them.
    void add(const QImage& frame, int repeats);
    void finish();

private:
    struct Draft;
    std::unique_ptr<Draft> m_draft;
};

} // namespace hmax
