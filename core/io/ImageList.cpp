#include "core/io/ImageList.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
#include "core/base/Unicode.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/Npy.h"

#include <algorithm>
#include <utility>

namespace hmax {
namespace {

namespace fs = std::filesystem;

class Walker {
public:
    Walker(ImageList& list, const Job& job) : m_list(list), m_job(job) {}

    void addFile(const std::string& path, FileKind kind)
    {
        if (kind == FileKind::Other)
            return passOver(path);
        if (kind == FileKind::Still)
            return m_list.paths.push_back(path);
        try {
            const int count = openFrameFile(path)->frameCount();
            for (int frame = 0; frame < count; ++frame) {
                const bool numbered = count > 1 || kind == FileKind::Video;
                m_list.paths.push_back(numbered ? FramePath{path, frame}.text() : path);
            }
        } catch (const Error&) {
            m_list.paths.push_back(path); // Reading it gives the cause, as for any damaged image.
        }
    }

    void addFolder(const std::string& folder)
    {
        std::error_code failure;
        const fs::path target = fs::canonical(folder, failure);
        if (std::ranges::count(m_ancestors, target) > 0)
            return m_list.skipped.push_back({folder, Text("It links back to a folder that holds it.")});
        if (m_ancestors.size() >= limits::folderDepth)
            throw FileError(folder, Text("Folders may be nested up to %1 deep.").arg(limits::folderDepth));
        std::vector<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure))
            names.push_back(entry.path().filename());
        if (failure)
            return m_list.skipped.push_back({folder, Text("You have no permission to read it."), true});

        sortNaturally(names);
        m_ancestors.push_back(target);
        for (const std::string& name : names) {
            m_job.throwIfCancelled();
            addEntry(pathIn(folder, name));
        }
        m_ancestors.pop_back();
    }

    void passOver(const std::string& path) { m_list.skipped.push_back({path, Text("It is not an image.")}); }

private:
    void addEntry(const std::string& path)
    {
        std::error_code ignored;
        if (fileNameOf(path).starts_with('.') || fs::is_other(path, ignored))
            return passOver(path);
        if (isFolder(path))
            return addFolder(path);
        const FileKind kind = kindOfFile(path);
        addFile(path, kind == FileKind::Array && isNpyTable(path) ? FileKind::Other : kind);
    }

    ImageList& m_list;
    const Job& m_job;
    std::vector<fs::path> m_ancestors;
};

} // namespace

std::optional<Text> ImageList::damageReport() const
{
    const auto first = std::ranges::find_if(skipped, &SkippedFile::damaged);
    if (first == skipped.end())
        return {};
    return Text("%1 files were left out. The first is %2: %3")
        .arg(std::ranges::count_if(skipped, &SkippedFile::damaged))
        .arg(first->path)
        .arg(first->reason);
}

Error ImageList::nothingUsable() const
{
    const SkippedFile& first = *std::ranges::find_if(skipped, &SkippedFile::damaged);
    return Error(Text("No image can be used. %1: %2").arg(first.path).arg(first.reason));
}

ImageList listImages(const std::vector<std::string>& paths, const Job& job)
{
    ImageList list;
    Walker walker(list, job);
    for (const std::string& path : paths) {
        if (isFolder(path)) {
            walker.addFolder(path);
        } else if (!imageExists(path)) {
            throw FileError(path, Text("There is no such file or folder."));
        } else if (FramePath::parse(path).frame) {
            list.paths.push_back(path);
        } else {
            const FileKind kind = fileNameOf(path).starts_with("._") ? FileKind::Other : kindOfFile(path);
            walker.addFile(path, kind == FileKind::Other && paths.size() == 1 ? FileKind::Still : kind);
        }
    }
    return list;
}

std::vector<std::string> dropUnreadable(ImageList& list, const Job& job)
{
    const std::vector<std::string> all = std::exchange(list.paths, {});
    const int count = int(all.size());
    std::vector<std::optional<Text>> failures(count);
    std::vector<std::string> hashes(count);
    PictureReader reader;
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        try {
            hashes[i] = reader.read(all[i])->hash();
        } catch (const FileError& failure) {
            failures[i] = failure.cause();
        }
        job.report(++done, count);
    });
    for (int i = 0; i < count; ++i) {
        if (failures[i])
            list.skipped.push_back({all[i], *failures[i], true});
        else
            list.paths.push_back(all[i]);
    }
    std::erase(hashes, "");
    return hashes;
}

std::shared_ptr<ImageSet> imageSet(const std::vector<std::string>& paths, const Text& title)
{
    auto images = std::make_shared<ImageSet>();
    images->title = title;
    std::map<std::string, int> takeOfFile;
    for (const std::string& path : paths) {
        images->names.push_back(fileNameOf(path));
        images->paths.push_back(bundledBytes(path).empty() ? absolutePath(path) : path);
        const std::string file = FramePath::parse(images->paths.back()).file;
        images->takes.push_back(takeOfFile.try_emplace(file, int(takeOfFile.size())).first->second);
    }
    images->load = [paths, reader = std::make_shared<PictureReader>()](int index) {
        return reader->read(paths[index]);
    };
    return images;
}

std::shared_ptr<ImageSet> readableImages(ImageList& list, const std::string& title, const Job& job)
{
    if (list.paths.empty())
        throw FileError(title, Text("It holds no images."));
    list.paths = thinned(list.paths, ImageSet::mostUsed);
    dropUnreadable(list, job);
    if (list.paths.empty())
        throw list.nothingUsable();
    return imageSet(list.paths, Text::verbatim(title));
}

} // namespace hmax
