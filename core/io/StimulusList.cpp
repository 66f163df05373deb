#include "core/io/StimulusList.h"

#include "core/base/Spelling.h"
#include "core/base/Unicode.h"
#include "core/io/Csv.h"
#include "core/io/Files.h"
#include "core/io/ImageFinder.h"

#include <algorithm>
#include <utility>

namespace hmax {
namespace {

using Paths = std::vector<std::string>;

bool holds(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// How BIDS, R, pandas, PsychoPy and spreadsheets write that a trial has no stimulus.
bool marksNoValue(const std::string& cell)
{
    static const std::set<std::string> marks{"", "n/a", "#n/a", "na", "nan", "none", "null", "-"};
    return marks.contains(caseFolded(cell));
}

Text notInUtf8(size_t row, const std::string& cell)
{
    return Text("Line %1, “%2”, is not in UTF-8. Save the list as “CSV UTF-8”.").arg(row + 1).arg(cell);
}

struct Column {
    std::vector<std::string> cells;
    std::vector<Paths> images; ///< That each cell could mean.
    int named = 0;
    int namedWithSuffix = 0;
    char separator = ',';

    bool contradicts(const Column& other) const
    {
        for (size_t row = 0; row < std::min(images.size(), other.images.size()); ++row) {
            if (!images[row].empty() && !other.images[row].empty() && images[row] != other.images[row])
                return true;
        }
        return false;
    }
};

Column columnOf(const std::vector<CsvRow>& rows, size_t index, const ImageFinder& finder)
{
    Column column;
    for (const CsvRow& row : rows) {
        const std::string& cell = column.cells.emplace_back(index < row.size() ? row[index] : "");
        const bool noValue = marksNoValue(cell) && holds(cell, "/"); // "n/a" is not the image a in the folder n.
        if (column.images.emplace_back(noValue ? Paths() : finder.find(cell)).empty())
            continue;
        ++column.named;
        column.namedWithSuffix += int(hasImageSuffix(cell));
    }
    return column;
}

std::vector<Column> columnsThatNameImages(const std::string& text, const ImageFinder& finder)
{
    constexpr size_t mostColumns = 200;
    std::vector<Column> columns;
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<CsvRow> rows = parseCsv(text, separator);
        const size_t width = std::ranges::max_element(rows, {}, &CsvRow::size)->size();
        for (size_t index = 0; index < std::min(width, mostColumns); ++index) {
            Column column = columnOf(rows, index, finder);
            column.separator = separator;
            if (column.named > 0)
                columns.push_back(std::move(column));
        }
    }
    return columns;
}

/// Trial numbers can match 1.png, 2.png, ... too. They lose to whole file names, and to nothing else.
Column bestColumn(const std::string& text, const ImageFinder& finder)
{
    const std::vector<Column> columns = columnsThatNameImages(text, finder);
    if (columns.empty() && holds(text, std::string_view("\0", 1)))
        throw Error(Text("It is not text. It must be a CSV file, not a workbook."));
    if (const size_t bad = text.find(replacementCharacter); columns.empty() && bad != std::string::npos)
        throw Error(notInUtf8(std::count(text.begin(), text.begin() + ptrdiff_t(bad), '\n'), "…"));
    if (columns.empty())
        throw Error(Text("No column of it names any of the images."));
    const int mostNamed = std::ranges::max_element(columns, {}, &Column::named)->named;
    const auto standing = [&](const Column& column) {
        if (2 * column.named < mostNamed)
            return 0;
        return 2 * column.namedWithSuffix > column.named ? 2 : 1;
    };
    const Column& best = *std::ranges::max_element(
        columns, {}, [&](const Column& column) { return std::pair(standing(column), column.named); });
    for (const Column& other : columns) {
        if (standing(other) == standing(best) && other.contradicts(best))
            throw Error(Text("Several of its columns name images. Keep only the one that gives the order."));
    }
    return best;
}

/// By path, the cells of the first column that has one of these headings above the first image.
std::map<std::string, std::string> cellsUnder(const std::set<std::string>& headings, const std::vector<CsvRow>& rows,
                                              const Column& names)
{
    std::optional<size_t> index;
    size_t row = 0;
    for (; names.images[row].empty(); ++row) {
        for (size_t i = 0; !index && i < rows[row].size(); ++i) {
            if (headings.contains(caseFolded(rows[row][i])))
                index = i;
        }
    }
    std::map<std::string, std::string> cells;
    for (; index && row < rows.size(); ++row) {
        if (names.images[row].empty() || *index >= rows[row].size())
            continue;
        const std::string& cell = rows[row][*index];
        if (holds(cell, replacementCharacter))
            throw Error(notInUtf8(row, cell));
        cells[names.images[row].front()] = cell;
    }
    return cells;
}

/// Whether what looks like a heading is rather the name of an image that the list lacks, with one slip in it.
bool isMisspelt(const std::string& heading, const Paths& unlisted)
{
    const std::string word = caseFolded(heading);
    return std::ranges::any_of(unlisted, [&](const std::string& path) {
        const std::string name = caseFolded(std::filesystem::path(path).stem().string());
        const bool numbered =
            name.starts_with(word) && name.back() >= '0' && name.back() <= '9'; // "image" over image1.
        return word.size() > 2 && !numbered && editDistance(word, name) <= (word.size() > 5 ? 2 : 1);
    });
}

bool isUsualHeading(const std::string& cell)
{
    return std::ranges::any_of(std::array{"file", "image", "name", "path", "stim"},
                               [&](const char* word) { return holds(caseFolded(cell), word); });
}

Text faultOf(size_t row, const std::string& cell, const Paths& found)
{
    if (found.size() > 1)
        return Text("Line %1 names “%2”, which could be %3 or %4.").arg(row + 1).arg(cell).arg(found[0]).arg(found[1]);
    if (holds(cell, replacementCharacter))
        return notInUtf8(row, cell);
    return Text("Line %1 names “%2”, which is not among the images.").arg(row + 1).arg(cell);
}

Paths unlistedIn(const Column& column, Paths paths)
{
    std::set<std::string> listed;
    for (const Paths& found : column.images)
        listed.insert(found.empty() ? "" : found.front());
    std::erase_if(paths, [&](const std::string& path) { return listed.contains(path); });
    return paths;
}

ImageList ordered(ImageList images, const std::string& text, const std::string& listPath)
{
    constexpr int mostHeadings = 4;
    constexpr int mostFaultsTold = 5;
    const Column column = bestColumn(text, ImageFinder(images.paths));
    const Paths unlisted = unlistedIn(column, std::exchange(images.paths, {}));
    std::optional<Text> faults;
    int faultCount = 0;
    int headings = 0;
    for (size_t row = 0; row < column.cells.size(); ++row) {
        const std::string& cell = column.cells[row];
        const Paths& found = column.images[row];
        if (found.size() == 1) {
            images.paths.push_back(found.front());
        } else if (found.empty() && marksNoValue(cell)) {
            continue;
        } else if (images.paths.empty() && found.empty() && !hasImageSuffix(cell) && !isMisspelt(cell, unlisted) &&
                   headings++ < mostHeadings) {
            if (!isUsualHeading(cell)) // It could be an image that is missing.
                images.skipped.push_back(
                    {listPath, Text("Line %1, “%2”, is taken for a heading.").arg(row + 1).arg(cell)});
        } else if (faultCount++ < mostFaultsTold) {
            faults = faults ? Text("%1 %2").arg(*faults).arg(faultOf(row, cell, found)) : faultOf(row, cell, found);
        }
    }
    if (faults)
        throw Error(*faults);

    const std::vector<CsvRow> rows = parseCsv(text, column.separator);
    images.labels = cellsUnder({"label"}, rows, column);
    images.groups = cellsUnder({"category", "class", "group", "condition"}, rows, column);
    for (const std::string& path : unlisted)
        images.skipped.push_back({path, Text("It is not in the list.")});
    return images;
}

} // namespace

ImageList inListedOrder(ImageList images, const std::string& listPath)
{
    const std::string text = decodedText(readFile(listPath, 64 << 20));
    return naming(listPath, [&] { return ordered(std::move(images), text, listPath); });
}

} // namespace hmax
