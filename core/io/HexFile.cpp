#include "core/io/HexFile.h"

#include "core/base/Unicode.h"
#include "core/io/Files.h"

#include <algorithm>
#include <charconv>
#include <regex>
#include <sstream>

namespace hmax {
namespace {

constexpr int64_t mostBytes = 1 << 30;

uint64_t wordOf(int64_t code, int bits)
{
    return uint64_t(code) & ((uint64_t(1) << bits) - 1);
}

template <class Integer>
std::string digitsOf(Integer value, int radix)
{
    std::array<char, 66> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, radix).ptr};
}

std::string hexWord(int64_t code, int bits)
{
    const std::string digits = digitsOf(wordOf(code, bits), 16);
    return std::string(divideUp(bits, 4) - digits.size(), '0') + digits;
}

/// With comments and punctuation as spaces.
std::string withOnlyTokens(std::string text)
{
    for (size_t start = text.find('/'); start != std::string::npos; start = text.find('/', start + 1)) {
        const bool block = text.compare(start, 2, "/*") == 0;
        if (!block && text.compare(start, 2, "//") != 0)
            continue;
        const size_t close = std::min(text.find(block ? "*/" : "\n", start + 2), text.size());
        std::fill_n(text.begin() + ptrdiff_t(start), std::min(close + (block ? 2 : 0), text.size()) - start, ' ');
    }
    std::ranges::replace_if(
        text, [](char letter) { return letter == ',' || letter == ';'; }, ' ');
    return text;
}

std::optional<int64_t> numberIn(std::string digits, int radix)
{
    std::erase(digits, '_');
    const bool negative = digits.starts_with('-');
    const size_t prefix = radix == 16 && (digits.starts_with("0x") || digits.starts_with("0X")) ? 2 : size_t(negative);
    uint64_t value = 0;
    const auto [end, failure] = std::from_chars(digits.data() + prefix, digits.data() + digits.size(), value, radix);
    if (failure != std::errc() || end != digits.data() + digits.size())
        return {};
    return int64_t(negative ? -value : value);
}

/// A word with an x or a z in it has no value.
using Words = std::vector<std::optional<int64_t>>;

bool isUndefined(const std::string& token)
{
    return token.find_first_not_of("0123456789abcdefxzABCDEFXZ_") == std::string::npos &&
           token.find_first_of("xzXZ") != std::string::npos;
}

Words wordsOf(const std::string& text, int radix, const std::string& path)
{
    std::istringstream tokens(withOnlyTokens(text));
    Words words;
    size_t address = 0;
    for (std::string token; tokens >> token;) {
        const bool jump = token.starts_with('@');
        const std::optional<int64_t> value = jump ? numberIn(token.substr(1), 16) : numberIn(token, radix);
        const bool understood = jump ? value >= 0 && value <= mostBytes / 16 : value || isUndefined(token);
        if (!understood)
            throw FileError(path, Text("After word %1 it holds “%2”, which is not a number in base %3.")
                                      .arg(address)
                                      .arg(token.substr(0, 40))
                                      .arg(radix));
        if (jump) {
            address = size_t(*value);
            continue;
        }
        words.resize(std::max(words.size(), address + 1));
        words[address++] = value;
    }
    return words;
}

struct PlacedMap {
    std::string label;
    int64_t first = 0;
    int64_t words = 0;
    int64_t cols = 0;
};

std::vector<PlacedMap> mapsIn(const std::string& text)
{
    const std::regex shape(R"(// (.{1,200}): (\d{1,6}) x (\d{1,9})\s*)");
    std::istringstream lines(text);
    std::vector<PlacedMap> maps;
    for (std::string line; std::getline(lines, line);) {
        std::smatch map;
        if (!line.starts_with("//") || line.size() > 300 || !std::regex_match(line, map, shape))
            continue;
        const int64_t first = maps.empty() ? 0 : maps.back().first + maps.back().words;
        const int64_t cols = std::stoll(map[3]);
        maps.push_back({map.str(1), std::min(first, mostBytes), std::stoll(map[2]) * cols, cols});
    }
    return maps;
}

Text cellName(const std::vector<PlacedMap>& maps, int64_t address)
{
    for (const PlacedMap& map : maps) {
        if (const int64_t cell = address - map.first; cell >= 0 && cell < map.words)
            return Text("%1, row %2, column %3").arg(map.label).arg(cell / map.cols).arg(cell % map.cols);
    }
    return Text("past the end");
}

/// Leaves only the map with that label, whose spaces and commas do not matter.
void keepOnly(const std::string& label, std::vector<PlacedMap>& maps, Words& words)
{
    const auto bare = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == ','; });
        return text;
    };
    const auto map = std::ranges::find_if(maps, [&](const PlacedMap& any) { return bare(any.label) == bare(label); });
    if (map == maps.end() || map->first + map->words > int64_t(words.size()))
        throw UsageError(Text("The vector has no map “%1”. Its comments name them, as in “%2”.")
                             .arg(label)
                             .arg(maps.empty() ? "band 0, plane 1" : maps.back().label));
    words = Words(words.begin() + map->first, words.begin() + map->first + map->words);
    maps = {{map->label, 0, map->words, map->cols}};
}

} // namespace

std::string toHex(const Memory& memory)
{
    std::string text = "// HMAX Explorer format 1, " + memory.name + ", " + std::to_string(memory.format.bits) +
                       " bits, " + (memory.format.isSigned ? "signed\n" : "unsigned\n");
    auto code = memory.codes.begin();
    for (const Memory::Map& map : memory.maps) {
        text += "// " + map.label + ": " + std::to_string(map.rows) + " x " + std::to_string(map.cols) + '\n';
        for (int i = map.rows * map.cols; i > 0; --i)
            text += hexWord(*code++, memory.format.bits) + '\n';
    }
    return text;
}

std::string toCoe(const Memory& memory)
{
    std::vector<std::string> words;
    words.reserve(memory.codes.size());
    for (const int64_t code : memory.codes)
        words.push_back(hexWord(code, memory.format.bits));
    return "memory_initialization_radix=16;\nmemory_initialization_vector=\n" + joined(words, ",\n") + ";\n";
}

DumpComparison compareDump(const std::string& expectedPath, const std::string& dumpPath, int radix,
                           const std::string& map)
{
    const std::string text = decodedText(readFile(expectedPath, mostBytes));
    const std::string beginning = text.substr(0, 200);
    std::smatch heading;
    const bool ours = std::regex_search(beginning, heading,
                                        std::regex(R"(HMAX Explorer format 1, (\w+), (\d\d?) bits, (un)?signed)"));
    const int bits = ours ? std::stoi(heading[2]) : 0;
    if (bits < 1 || bits > 63)
        throw FileError(
            expectedPath,
            Text("It is not a vector that hmax hardware wrote. That file comes first, and the dump second."));
    const bool isSigned = !heading[3].matched;
    Words expected = wordsOf(text, 16, expectedPath);
    std::vector<PlacedMap> maps = mapsIn(text);
    if (!map.empty())
        keepOnly(map, maps, expected);
    const Words dumped = wordsOf(decodedText(readFile(dumpPath, mostBytes)), radix, dumpPath);

    // A register wider than the word may extend its sign.
    const auto same = [&](std::optional<int64_t> wanted, std::optional<int64_t> found) {
        if (!wanted || !found)
            return false;
        const int64_t above = *found >> (bits - 1);
        const bool extendsSign = isSigned && (above & (above + 1)) == 0;
        return wordOf(*found, bits) == uint64_t(*wanted) && (above == 0 || above == 1 || extendsSign);
    };
    DumpComparison comparison{.words = int64_t(expected.size())};
    for (size_t i = 0; i < std::max(expected.size(), dumped.size()); ++i) {
        if (i < std::min(expected.size(), dumped.size()) && same(expected[i], dumped[i]))
            continue;
        ++comparison.mismatches;
        comparison.firstDifference = comparison.firstDifference.value_or(i);
    }
    if (!comparison.firstDifference)
        return comparison;

    const auto address = size_t(*comparison.firstDifference);
    const auto shown = [&](const Words& words) {
        if (address >= words.size())
            return Text("nothing");
        return words[address] ? Text::verbatim(digitsOf(*words[address], radix)) : Text("an undefined value");
    };
    comparison.description = Text("%1 differs in %2 words, first at word %3 (%4): expected %5, found %6.")
                                 .arg(heading.str(1))
                                 .arg(comparison.mismatches)
                                 .arg(address)
                                 .arg(cellName(maps, int64_t(address)))
                                 .arg(shown(expected))
                                 .arg(shown(dumped));
    if (map.empty() && maps.size() > 1 && std::ranges::count(maps, int64_t(dumped.size()), &PlacedMap::words) > 0)
        comparison.description = Text("%1 The dump is as long as one map. To compare only that, name it with --map.")
                                     .arg(comparison.description);
    return comparison;
}

} // namespace hmax
