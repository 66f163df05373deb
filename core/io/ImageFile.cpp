#include "core/io/ImageFile.h"

#include "core/io/Bundled.h"
#include "core/io/Files.h"

#include <algorithm>
#include <charconv>

namespace hmax {
namespace {

void checkFrame(int frame, int count)
{
    if (frame >= count)
        throw Error(Text("The file has only %1 frames.").arg(count));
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
    std::mutex turn;
    std::unique_ptr<FrameFile> frames;
    int frameCount = 0;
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
    const auto decode = [&] {
        const FramePath place = FramePath::parse(path);
        if (!place.frame)
            return openFrameFile(path)->read(0);
        const std::shared_ptr<OpenFile> file = opened(place.file);
        const std::scoped_lock lock(file->turn);
        if (!file->frames) {
            file->frames = openFrameFile(place.file);
            file->frameCount = file->frames->frameCount();
        }
        checkFrame(*place.frame, file->frameCount);
        return file->frames->read(*place.frame);
    };
    return naming(path, [&] { return std::make_shared<const Picture>(toPicture(decode())); });
}

LoadedImage readImage(const std::string& path)
{
    return naming(path, [&] {
        const FramePath place = FramePath::parse(path);
        const std::unique_ptr<FrameFile> file = openFrameFile(place.file);
        const int count = file->frameCount();
        checkFrame(place.frame.value_or(0), count);
        const auto picture = std::make_shared<const Picture>(toPicture(file->read(place.frame.value_or(0))));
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
