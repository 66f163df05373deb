#include "core/io/TruthFile.h"

#include "core/base/Unicode.h"
#include "core/io/Files.h"

#include <charconv>
#include <cmath>
#include <map>
#include <optional>

namespace hmax {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view trimmed(std::string_view text)
{
    const size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

/// Takes the text up to the first of the separators off the front of `rest`.
std::string_view takeUpTo(std::string_view& rest, std::string_view separators)
{
    const std::string_view taken = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
    return trimmed(taken);
}

std::optional<Box> boxIn(std::string_view numbers, PixelSize window)
{
    std::vector<double> values;
    while (!numbers.empty()) {
        const std::string_view word = takeUpTo(numbers, ",");
        const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), values.emplace_back());
        if (failure != std::errc() || end != word.data() + word.size() || !std::isfinite(values.back()))
            return {};
    }
    if (values.size() == 2)
        values.push_back(window.cols);
    if (values.size() != 3 || values[2] <= 0)
        return {};
    return Box{values[0], values[1], values[2] * window.rows / window.cols, values[2]};
}

std::optional<std::vector<Box>> boxesIn(std::string_view rest, PixelSize window)
{
    std::vector<Box> boxes;
    while (!trimmed(rest).empty()) {
        const bool isClosed = rest.find(')') != std::string_view::npos;
        const bool isOpened = takeUpTo(rest, "(").empty();
        const std::optional<Box> box = boxIn(takeUpTo(rest, ")"), window);
        if (!isOpened || !isClosed || !box)
            return {};
        boxes.push_back(*box);
    }
    return boxes;
}

/// Numbers are the same with and without leading zeros.
std::string keyOf(std::string_view name)
{
    const bool isNumber = name.find_first_not_of(digits) == std::string_view::npos;
    while (isNumber && name.size() > 1 && name.front() == '0')
        name.remove_prefix(1);
    return std::string(name);
}

std::string lastNumberIn(std::string_view name)
{
    if (name.find('#') == std::string_view::npos) // Otherwise the number is that of a frame.
        name = name.substr(0, name.rfind('.'));
    name = name.substr(0, name.find_last_of(digits) + 1);
    return keyOf(name.substr(name.find_last_not_of(digits) + 1));
}

std::map<std::string, std::vector<Box>> linesOf(std::string text, PixelSize window)
{
    std::map<std::string, std::vector<Box>> lines;
    if (text.find('\n') != std::string::npos)
        std::erase(text, '\r');
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeUpTo(rest, "\r\n");
        ++number;
        if (line.empty())
            continue;
        const size_t colon = line.rfind(':');
        const std::string key = keyOf(trimmed(line.substr(0, colon)));
        const auto boxes = colon == std::string_view::npos ? std::nullopt : boxesIn(line.substr(colon + 1), window);
        if (!boxes || key.empty())
            throw Error(Text("Line %1 is not of the form “12: (top,left) (top,left,width)”.").arg(number));
        if (!lines.emplace(key, *boxes).second)
            throw Error(Text("Line %1 names %2 a second time.").arg(number).arg(key));
    }
    return lines;
}

} // namespace

std::vector<std::vector<Box>> readTruth(const std::string& path, const std::vector<std::string>& images,
                                        PixelSize window)
{
    const std::string bytes = readFile(path, 64 << 20);
    return naming(path, [&] {
        const std::map<std::string, std::vector<Box>> lines = linesOf(decodedText(bytes), window);
        std::map<std::string, std::string> imageOfLine;
        std::vector<std::vector<Box>> truth;
        for (const std::string& image : images) {
            const std::string name = fileNameOf(image);
            const std::string key = lines.contains(name) ? name : lastNumberIn(name);
            if (!lines.contains(key))
                throw Error(Text("It has no line for %1. A scene without objects needs one too.").arg(image));
            if (const auto [earlier, isNew] = imageOfLine.emplace(key, image); !isNew)
                throw Error(Text("Its line “%1” fits both %2 and %3.").arg(key).arg(earlier->second).arg(image));
            truth.push_back(lines.at(key));
        }
        return truth;
    });
}

} // namespace hmax
