#pragma once

#include "core/input/Film.h"
#include "core/io/FrameFile.h"

#include <deque>

namespace hmax {

/// A file of frames for any number of threads. Its pictures know their neighbours, and so keep the file open.
/// It must be owned by a shared pointer. Its functions throw an Error with the cause.
class FilmFile : public std::enable_shared_from_this<FilmFile> {
public:
    explicit FilmFile(std::unique_ptr<FrameFile> frames);

    int frameCount() const { return m_frameCount; }
    double duration(int frame);
    std::shared_ptr<const Picture> read(int frame);

private:
    /// Null unless it is among the latest that clips were made of. With the mutex held.
    std::shared_ptr<const FilmFrame> kept(int frame) const;
    std::shared_ptr<const FilmFrame> frameForClip(int frame);
    Picture pictureAt(int frame);

    std::mutex m_mutex;
    std::unique_ptr<FrameFile> m_frames;
    int m_frameCount;
    double m_frameRate;
    std::deque<std::pair<int, std::shared_ptr<const FilmFrame>>> m_kept;
};

} // namespace hmax
