#pragma once

#include "core/io/FrameFile.h"
#include "core/network/Pipeline.h"

#include <list>
#include <mutex>

// A path names a file, or one frame of it as FILE#1, FILE#2, ... Functions here throw a FileError.
namespace hmax {

struct FramePath {
    std::string file;
    std::optional<int> frame; ///< From 0.

    /// A file whose own name ends like that of a frame is taken as itself.
    static FramePath parse(const std::string& path);
    std::string text() const;
};

/// Whether there is such a file, on the disk or bundled.
bool imageExists(const std::string& path);

/// Reads pictures for any number of threads. It keeps the latest files of frames open, so that a video is decoded once.
class PictureReader {
public:
    /// Of a file with several frames and no number, the first.
    std::shared_ptr<const Picture> read(const std::string& path);

private:
    struct OpenFile;
    std::shared_ptr<OpenFile> opened(const std::string& file);

    std::mutex m_mutex;
    std::list<std::shared_ptr<OpenFile>> m_open;
};

struct LoadedImage {
    Frame frame;
    std::optional<Text> note; ///< If there are more frames.
};

LoadedImage readImage(const std::string& path);
Thumbnail readThumbnail(const std::string& path, int side);

} // namespace hmax
