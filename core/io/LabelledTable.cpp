#include "core/io/LabelledTable.h"

#include "core/base/Unicode.h"
#include "core/io/Csv.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

namespace hmax {
namespace {

struct Line {
    size_t number = 0; ///< From 1.
    CsvRow cells;
};

std::optional<double> numberIn(std::string cell)
{
    static const std::set<std::string> unknownMarks{"", "NA", "na", "N/A", "n/a", "#N/A", "None", "null"};
    if (unknownMarks.contains(cell))
        return unknown;
    std::ranges::replace(cell, ',', '.');
    double value = 0;
    const char* end = cell.data() + cell.size();
    const auto [stop, failure] = std::from_chars(cell.data() + int(cell.starts_with('+')), end, value);
    return stop == end && failure == std::errc() ? std::optional(value) : std::nullopt;
}

std::vector<Line> linesOf(std::string_view text, char separator)
{
    std::vector<Line> lines;
    size_t number = 0;
    for (CsvRow& cells : parseCsv(text, separator)) {
        ++number;
        if (separator == ' ')
            std::erase(cells, "");
        const bool blank = std::ranges::all_of(cells, &std::string::empty);
        const bool remark = cells.size() <= 2 && !blank && (cells[0].starts_with("sep=") || cells[0].starts_with('#'));
        if (!blank && !remark)
            lines.push_back({number, std::move(cells)});
    }
    return lines;
}

/// The one that parts the last line into the most numbers. Commas come last, since they may be decimal ones.
char separatorOf(std::string_view text)
{
    const size_t end = text.find_last_not_of("\r\n\t ;,");
    const size_t before = text.find_last_of("\r\n", end);
    const std::string_view last = text.substr(before + 1, text.find_first_of("\r\n", end) - before - 1);
    const auto isNumber = [](const std::string& cell) { return numberIn(cell).has_value(); };
    for (const char separator : {'\t', ';', ',', ' '}) {
        const CsvRow cells = parseCsv(last, separator).front();
        if (cells.size() > 2 && std::all_of(cells.begin() + 1, cells.end(), isNumber))
            return separator;
    }
    // A single column, perhaps after one of names. A comma after a lone 0 starts a fraction.
    for (const char separator : {'\t', ';'}) {
        if (last.find(separator) != std::string_view::npos)
            return separator;
    }
    return last.starts_with("0,") || (last.find('.') == std::string_view::npos && last.find(',') == 1) ? ';' : ',';
}

bool holdsWords(std::span<const std::string> cells)
{
    return std::ranges::count_if(cells, [](const std::string& cell) { return !numberIn(cell); }) * 2 >
           std::ssize(cells);
}

/// Dissimilarities are seldom whole numbers, and then hardly all different.
bool areSerialNumbers(std::span<const std::string> cells)
{
    const auto isWhole = [](const std::string& cell) {
        return !cell.empty() && cell.find_first_not_of("0123456789") == std::string::npos;
    };
    return std::ranges::all_of(cells, isWhole) && std::set(cells.begin(), cells.end()).size() == cells.size();
}

std::vector<std::string> firstColumn(std::span<const Line> lines)
{
    std::vector<std::string> cells;
    for (const Line& line : lines)
        cells.push_back(line.cells.front());
    return cells;
}

bool hasHeading(std::span<const Line> lines)
{
    if (lines.size() < 2)
        return false;
    const CsvRow& first = lines.front().cells;
    const bool hasCorner = !numberIn(first.front()) || first.front().empty();
    const auto beyondCorner = std::span(first).subspan(first.size() > 1 ? 1 : 0);
    const bool oneLineOver = lines.size() == first.size() + 1 || first.size() + 1 == lines[1].cells.size();
    if (holdsWords(beyondCorner))
        return true;
    if (first.size() == 1)
        return first.front() == "0" && !areSerialNumbers({&lines[1].cells.front(), 1}) &&
               std::fmod(std::sqrt(8.0 * double(lines.size()) - 7), 1) == 0; // Pandas's, over the pairs.
    return (hasCorner && areSerialNumbers(beyondCorner)) || (oneLineOver && areSerialNumbers(first));
}

/// Undoes csvField().
std::vector<std::string> withoutApostrophes(std::vector<std::string> labels)
{
    for (std::string& label : labels) {
        if (label.size() > 1 && label[0] == '\'' && std::string_view("=+-@").find(label[1]) != std::string_view::npos)
            label.erase(0, 1);
    }
    return labels;
}

} // namespace

LabelledTable parseLabelledTable(std::string_view bytes)
{
    const std::string text = decodedText(bytes);
    std::vector<Line> lines = linesOf(text, separatorOf(text));
    if (lines.empty())
        throw Error(Text("The file is empty."));
    const auto endsEmpty = [](const Line& line) { return line.cells.size() > 1 && line.cells.back().empty(); };
    while (std::ranges::all_of(lines, endsEmpty) && lines.size() != lines.back().cells.size()) {
        for (Line& line : lines)
            line.cells.pop_back();
    }

    LabelledTable table;
    const bool headed = hasHeading(lines);
    const std::span<const Line> body = std::span(lines).subspan(headed ? 1 : 0);
    const size_t width = body.front().cells.size();
    const std::vector<std::string> names = firstColumn(body);
    const bool hasCorner = headed && (lines.front().cells.front().empty() || lines.front().cells.size() < width);
    const bool numbered = areSerialNumbers(names) && (hasCorner || width == body.size() + 1);
    const size_t firstValue = width > 1 && (holdsWords(names) || numbered) ? 1 : 0;
    if (firstValue > 0)
        table.rowLabels = withoutApostrophes(names);
    if (const CsvRow& heading = lines.front().cells; headed && heading.size() >= width - firstValue)
        table.columnLabels = withoutApostrophes({heading.end() - ptrdiff_t(width - firstValue), heading.end()});

    table.numbers.shape = {body.size(), width - firstValue};
    for (const auto& [number, cells] : body) {
        if (cells.size() != width)
            throw Error(Text("Line %1 has %2 cells, and line %3 has %4.")
                            .arg(number)
                            .arg(cells.size())
                            .arg(body.front().number)
                            .arg(width));
        for (const std::string& cell : std::span(cells).subspan(firstValue)) {
            const std::optional<double> value = numberIn(cell);
            if (!value)
                throw Error(Text("Line %1 holds “%2” in place of a number.").arg(number).arg(cell.substr(0, 40)));
            table.numbers.values.push_back(*value);
        }
    }
    return table;
}

bool onlyCount(std::span<const std::string> labels)
{
    const auto countsFrom = [&](const std::string& prefix, size_t first) {
        for (size_t i = 0; i < labels.size(); ++i) {
            if (labels[i] != prefix + std::to_string(first + i))
                return false;
        }
        return true;
    };
    return countsFrom("", 0) || countsFrom("", 1) || countsFrom("V", 1) || countsFrom("X", 1) || countsFrom("Var", 1);
}

} // namespace hmax
