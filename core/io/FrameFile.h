#pragma once

#include "core/io/Samples.h"

#include <string>

namespace hmax {

/// An open file of one or more pictures: an image, a file of pages, a video or a stack. For one thread at a time.
/// Its functions throw an Error with the cause.
class FrameFile {
public:
    FrameFile() = default;
    FrameFile(const FrameFile&) = delete;
    FrameFile& operator=(const FrameFile&) = delete;
    virtual ~FrameFile() = default;

    virtual int frameCount() = 0;
    /// Upright. Frames count from 0, and come soonest in about their order.
    virtual Samples read(int frame) = 0;
    /// The same, but it may be shrunk to as little as `side` across.
    virtual Samples preview(int frame, int /*side*/) { return read(frame); }
    /// For how long a frame of a video is shown, in seconds.
    virtual double duration(int /*frame*/) { return 1.0 / 25; }
    /// The mean number of frames a second, or 0 if the file does not say.
    virtual double frameRate() { return 0; }
};

enum class FileKind {
    Other, ///< Plainly no picture, such as a note.
    Still, ///< Of a format without pages. Also what is named like an image but is none that can be read.
    Pages, ///< An image that may have several.
    Video,
    Array, ///< NumPy's.
};

FileKind kindOfSuffix(const std::string& suffix);
/// By its first bytes, and by its name where those say nothing.
FileKind kindOfFile(const std::string& path);

std::unique_ptr<FrameFile> openFrameFile(const std::string& path);

} // namespace hmax
