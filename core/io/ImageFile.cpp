#include "core/io/ImageFile.h"

#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/FilmFile.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace hmax {
namespace {

void checkFrame(int frame, int count)
{
    if (frame >= count)
        throw Error(Text("The file has only %1 frames.").arg(count));
}

/// The bundled photographs drift, so that a network that sees motion has something to learn from and to show.
std::shared_ptr<const Picture> pictureIn(FilmFile& file, const FramePath& place)
{
    std::shared_ptr<const Picture> picture = file.read(place.frame.value_or(0));
    if (bundledBytes(place.file).empty())
        return picture;
    const int64_t seed = std::accumulate(place.file.begin(), place.file.end(), 0);
    return std::make_shared<const Picture>(drifting(*picture, seed));
}

} // namespace

FramePath FramePath::parse(const std::string& path)
{
    const size_t mark = path.rfind('#');
    if (mark == std::string::npos || isFile(path))
        return {path, {}};
    int number = 0;
    const char* end = path.data() + path.size();
    if (std::from_chars(path.data() + mark + 1, end, number).ptr != end || number < 1)
        return {path, {}};
    return {path.substr(0, mark), number - 1};
}

std::string FramePath::text() const
{
    return frame ? file + '#' + std::to_string(*frame + 1) : file;
}

bool imageExists(const std::string& path)
{
    return !bundledBytes(path).empty() || isFile(FramePath::parse(path).file);
}

struct PictureReader::OpenFile {
    std::string path;
    std::mutex opening;
    std::shared_ptr<FilmFile> frames;
};

std::shared_ptr<PictureReader::OpenFile> PictureReader::opened(const std::string& file)
{
    constexpr size_t mostOpen = 4;
    const std::scoped_lock lock(m_mutex);
    const auto known = std::ranges::find(m_open, file, &OpenFile::path);
    if (known != m_open.end())
        return *known;
    m_open.push_front(std::make_shared<OpenFile>());
    m_open.front()->path = file;
    m_open.resize(std::min(m_open.size(), mostOpen));
    return m_open.front();
}

std::shared_ptr<const Picture> PictureReader::read(const std::string& path)
{
    return naming(path, [&] {
        const FramePath place = FramePath::parse(path);
        if (!place.frame)
            return pictureIn(*std::make_shared<FilmFile>(openFrameFile(path)), place);
        const std::shared_ptr<OpenFile> file = opened(place.file);
        std::unique_lock lock(file->opening);
        if (!file->frames)
            file->frames = std::make_shared<FilmFile>(openFrameFile(place.file));
        lock.unlock();
        return pictureIn(*file->frames, place);
    });
}

LoadedImage readImage(const std::string& path)
{
    return naming(path, [&] {
        const FramePath place = FramePath::parse(path);
        const auto file = std::make_shared<FilmFile>(openFrameFile(place.file));
        const int count = file->frameCount();
        const std::shared_ptr<const Picture> picture = pictureIn(*file, place);
        LoadedImage image{{picture, fileNameOf(path)}, {}};
        if (count > 1 && !place.frame)
            image.note = Text("%1 has %2 frames, and this is the first. %1#2 names the second.")
                             .arg(fileNameOf(path))
                             .arg(count);
        return image;
    });
}

Thumbnail readThumbnail(const std::string& path, int side)
{
    return naming(path, [&] {
        const FramePath place = FramePath::parse(path);
        const std::unique_ptr<FrameFile> file = openFrameFile(place.file);
        if (place.frame)
            checkFrame(*place.frame, file->frameCount());
        return toThumbnail(file->preview(place.frame.value_or(0), side), side);
    });
}

} // namespace hmax
