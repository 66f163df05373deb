#include "core/io/MatOutline.h"

#include "core/io/Files.h"

#include <array>
#include <fstream>

namespace hmax {
namespace {

class Outline {
public:
    explicit Outline(const std::string& path) : m_file(path, std::ios::binary) {}

    /// Each element is a type and a size, and then that many bytes. An array's bytes are elements again.
    bool isSound(uint64_t first, uint64_t end, int depth)
    {
        constexpr uint32_t arrayType = 14;
        constexpr int mostDepth = 16;
        for (uint64_t at = first; at + 8 <= end;) {
            const auto [type, size] = wordsAt(at);
            const bool inTag = type >> 16 != 0; // Up to four bytes lie in the tag itself.
            const uint64_t body = at + 8;
            at = body + (inTag ? 0 : size);
            if (at > end || type >> 16 > 4)
                return false;
            if (type == arrayType && size > 0 &&
                (depth > mostDepth || !countFits(body, size) || !isSound(body, at, depth + 1)))
                return false;
            if (depth > 0)
                at = first + (at - first + 7) / 8 * 8;
        }
        return true;
    }

private:
    std::array<uint32_t, 2> wordsAt(uint64_t place)
    {
        std::array<uint32_t, 2> words{};
        m_file.clear();
        m_file.seekg(std::streamoff(place)).read(reinterpret_cast<char*>(words.data()), sizeof words);
        return words;
    }

    /// An array begins with its class and its dimensions. Every cell or struct takes room.
    bool countFits(uint64_t body, uint32_t size)
    {
        constexpr uint32_t structClass = 2; // Cells are 1.
        constexpr uint32_t mostRank = 32;
        if ((wordsAt(body + 8)[0] & 0xff) > structClass)
            return true;
        const uint32_t rank = wordsAt(body + 16)[1] / 4;
        double count = 1;
        for (uint64_t axis = 0; axis < std::min(rank, mostRank); ++axis)
            count *= wordsAt(body + 24 + 4 * axis)[0];
        return count <= size;
    }

    std::ifstream m_file;
};

} // namespace

bool hasSoundMatOutline(const std::string& path)
{
    using namespace std::string_view_literals;
    constexpr size_t headerBytes = 128;
    const bool isVersion5 = firstBytes(path, headerBytes).ends_with("\0\1IM"sv);
    return !isVersion5 || Outline(path).isSound(headerBytes, std::filesystem::file_size(path), 0);
}

} // namespace hmax
