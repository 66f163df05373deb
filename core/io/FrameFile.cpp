#include "core/io/FrameFile.h"

#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ImageDecoder.h"
#include "core/io/Npy.h"
#include "core/io/VideoDecoder.h"

#include <algorithm>
#include <unistd.h>

namespace hmax {
namespace {

/// Also of formats that cannot be read, so that leaving such a file out counts as a loss.
constexpr std::array imageSuffixes{"png", "apng", "jpg", "jpeg", "jpe", "jfif", "tif", "tiff", "webp", "gif",
                                   "bmp", "dib",  "pbm", "pgm",  "ppm", "pnm",  "pfm", "heic", "heif", "avif",
                                   "jxl", "jp2",  "svg", "psd",  "xcf", "ico",  "tga", "exr",  "hdr",  "dng",
                                   "cr2", "cr3",  "nef", "arw",  "orf", "raf",  "rw2", "pcx",  "xpm",  "xbm"};
constexpr std::array videoSuffixes{"mp4", "m4v", "mov", "avi", "mkv", "webm", "mpg", "mpeg",
                                   "wmv", "flv", "ogv", "3gp", "mts", "m2ts", "y4m"};

std::string beginningOf(const std::string& path)
{
    constexpr size_t signatureBytes = 64;
    const std::string_view bundled = bundledBytes(path);
    return bundled.empty() ? firstBytes(path, signatureBytes) : std::string(bundled.substr(0, signatureBytes));
}

} // namespace

FileKind kindOfFile(const std::string& path)
{
    if (const ImageFormat* format = imageFormatOf(beginningOf(path)))
        return format->hasPages ? FileKind::Pages : FileKind::Still;
    return kindOfSuffix(suffixOf(path));
}

FileKind kindOfSuffix(const std::string& suffix)
{
    if (suffix == "npy")
        return FileKind::Array;
    if (std::ranges::count(videoSuffixes, suffix) > 0)
        return FileKind::Video;
    return std::ranges::count(imageSuffixes, suffix) > 0 ? FileKind::Still : FileKind::Other;
}

std::unique_ptr<FrameFile> openFrameFile(const std::string& path)
{
    const std::string beginning = beginningOf(path);
    if (isFolder(path))
        throw Error(Text("It is a folder, not an image."));
    if (beginning.empty() && !isFile(path))
        throw Error(Text("There is no such file."));
    if (beginning.empty())
        throw Error(access(path.c_str(), R_OK) == 0 ? Text("The file is empty.")
                                                    : Text("You have no permission to read it."));
    if (const ImageFormat* format = imageFormatOf(beginning))
        return openImage(path, *format);
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Video)
        return openVideo(path);
    if (kind == FileKind::Array)
        return openNpyStack(path);
    throw Error(Text("It is not an image in a format that can be read, such as PNG, JPEG, TIFF, WebP or BMP."));
}

} // namespace hmax
