#include "core/io/ImageFinder.h"

#include "core/base/Unicode.h"
#include "core/io/Files.h"
#include "core/io/FrameFile.h"

#include <algorithm>

namespace hmax {
namespace {

std::string normalised(std::string name)
{
    std::ranges::replace(name, '\\', '/');
    return composed(std::filesystem::path(name).lexically_normal().string());
}

std::string withoutFirstFolder(const std::string& name)
{
    const size_t slash = name.find('/');
    return slash == std::string::npos ? "" : name.substr(slash + 1);
}

} // namespace

ImageFinder::ImageFinder(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        const std::filesystem::path whole = normalised(absolutePath(path));
        m_folders.insert(caseFolded(whole.parent_path().filename().string()));
        for (std::string ending = whole; !ending.empty(); ending = withoutFirstFolder(ending)) {
            const std::string withoutSuffix = std::filesystem::path(ending).replace_extension();
            for (const std::string& name : std::set{ending, withoutSuffix}) {
                m_exact[name].push_back(path);
                m_folded[caseFolded(name)].push_back(path);
            }
        }
    }
}

std::vector<std::string> ImageFinder::find(std::string name) const
{
    if (name.size() > 2 && name.starts_with('\'') && name.ends_with('\'') && !m_exact.contains(name))
        name = name.substr(1, name.size() - 2);
    for (name = normalised(name); !name.empty(); name = withoutFirstFolder(name)) {
        if (const auto exact = m_exact.find(name); exact != m_exact.end())
            return exact->second;
        if (const auto folded = m_folded.find(caseFolded(name)); folded != m_folded.end())
            return folded->second;
        // One of our own folders is never dropped, or cat/1.png could be taken for dog/1.png.
        if (std::ranges::count(name, '/') == 1 && m_folders.contains(caseFolded(name.substr(0, name.find('/')))))
            break;
    }
    return {};
}

bool hasImageSuffix(const std::string& name)
{
    const std::string suffix = suffixOf(name);
    return kindOfSuffix(suffix.substr(0, suffix.find_first_of("#'"))) != FileKind::Other;
}

} // namespace hmax
