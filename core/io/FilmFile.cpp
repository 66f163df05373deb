#include "core/io/FilmFile.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"

namespace hmax {

FilmFile::FilmFile(std::unique_ptr<FrameFile> frames)
    : m_frames(std::move(frames)), m_frameCount(m_frames->frameCount()), m_frameRate(m_frames->frameRate())
{
}

double FilmFile::duration(int frame)
{
    const std::scoped_lock lock(m_mutex);
    return m_frames->duration(frame);
}

std::shared_ptr<const Picture> FilmFile::read(int frame)
{
    if (frame >= m_frameCount)
        throw Error(Text("The file has only %1 frames.").arg(m_frameCount));
    Picture picture = pictureAt(frame);
    const auto neighbour = [file = shared_from_this()](int other) { return file->frameForClip(other); };
    if (m_frameCount > 1)
        picture.setFilm(std::make_shared<const Film>(Film{m_frameCount, frame, m_frameRate, neighbour}));
    return std::make_shared<const Picture>(std::move(picture));
}

std::shared_ptr<const FilmFrame> FilmFile::kept(int frame) const
{
    const auto found = std::ranges::find(m_kept, frame, [](const auto& entry) { return entry.first; });
    return found == m_kept.end() ? nullptr : found->second;
}

Picture FilmFile::pictureAt(int frame)
{
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<const FilmFrame> known = kept(frame);
    const Samples samples = known ? Samples() : m_frames->read(frame);
    lock.unlock();
    return known ? known->picture() : toPicture(samples);
}

std::shared_ptr<const FilmFrame> FilmFile::frameForClip(int frame)
{
    const std::scoped_lock lock(m_mutex);
    if (std::shared_ptr<const FilmFrame> known = kept(frame))
        return known;
    m_kept.emplace_back(frame, std::make_shared<const FilmFrame>(toPicture(m_frames->read(frame))));
    // Each thread works on a clip of its own, about one frame after the last thread's.
    if (std::ssize(m_kept) > clipLength + 2 * threadCount())
        m_kept.pop_front();
    return m_kept.back().second;
}

} // namespace hmax
