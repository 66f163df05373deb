#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace hmax {

/// Finds images by the names that people write for them: without their folder or suffix, in another letter case,
/// in single quotes, or with the folders of another computer.
class ImageFinder {
public:
    explicit ImageFinder(const std::vector<std::string>& paths);

    /// The paths that a name could mean.
    std::vector<std::string> find(std::string name) const;

private:
    using Index = std::map<std::string, std::vector<std::string>>;

    Index m_exact; ///< By every ending of each path, with and without the suffix.
    Index m_folded;
    std::set<std::string> m_folders;
};

/// Whether a name ends like that of an image, a video or a frame.
bool hasImageSuffix(const std::string& name);

} // namespace hmax
