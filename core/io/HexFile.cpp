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

Text cellName(const std::string& text, int64_t address)
{
    const std::regex shape(R"(// (.{1,200}): (\d{1,9}) x (\d{1,9})\s*)");
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::smatch map;
        if (!line.starts_with("//") || !std::regex_match(line, map, shape))
            continue;
        const int64_t cols = std::stoll(map[3]);
        const int64_t cells = std::stoll(map[2]) * cols;
        if (address < cells)
            return Text("%1, row %2, column %3").arg(map.str(1)).arg(address / cols).arg(address % cols);
        address -= cells;
    }
    return Text("past the end");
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

DumpComparison compareDump(const std::string& expectedPath, const std::string& dumpPath, int radix)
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
    const Words expected = wordsOf(text, 16, expectedPath);
    const Words dumped = wordsOf(decodedText(readFile(dumpPath, mostBytes)), radix, dumpPath);

    // A register wider than the word may extend its sign.
    const auto same = [&](std::optional<int64_t> wanted, std::optional<int64_t> found) {
        if (!wanted || !found)
            return false;
        const int64_t above = *found >> (bits - 1);
        const bool extendsSign = isSigned && (above & (above + 1)) == 0;
        return wordOf(*found, bits) == uint64_t(*wanted) && (above == 0 || above == 1 || extendsSign);
    };
    const size_t address = std::ranges::mismatch(expected, dumped, same).in1 - expected.begin();
    if (address == expected.size() && address == dumped.size())
        return {.words = int64_t(address)};
    const auto shown = [&](const Words& words) {
        if (address >= words.size())
            return Text("nothing");
        return words[address] ? Text::verbatim(digitsOf(*words[address], radix)) : Text("an undefined value");
    };
    return {int64_t(expected.size()), address,
            Text("%1 first differs at word %2 (%3): expected %4, found %5.")
                .arg(heading.str(1))
                .arg(address)
                .arg(cellName(text, int64_t(address)))
                .arg(shown(expected))
                .arg(shown(dumped))};
}

} // namespace hmax
