#include "core/io/Csv.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <charconv>
#include <utility>

namespace hmax {
namespace {

bool isNumber(std::string_view cell)
{
    double value = 0;
    return std::from_chars(cell.begin(), cell.end(), value).ptr == cell.end();
}

} // namespace

std::string csvField(std::string_view text)
{
    const bool formula = text.find_first_of("=+-@\t\r") == 0;
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

std::string toCsv(const std::vector<CsvRow>& rows)
{
    std::string text;
    for (CsvRow row : rows) {
        for (std::string& cell : row)
            cell = cell.empty() || isNumber(cell) ? cell : csvField(cell);
        text += joined(row, ",") + '\n';
    }
    return text;
}

std::vector<CsvRow> parseCsv(std::string_view text, char separator)
{
    std::vector<CsvRow> rows(1);
    std::string cell;
    bool quoted = false;
    const auto endCell = [&] { rows.back().push_back(trimmed(std::exchange(cell, {}))); };
    for (size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        const char next = i + 1 < text.size() ? text[i + 1] : '\0';
        if (quoted && letter == '"' && next == '"') {
            cell += text[++i];
        } else if (letter == '"' && (quoted || trimmed(cell).empty())) {
            quoted = !quoted;
        } else if (!quoted && letter == separator) {
            endCell();
        } else if (!quoted && (letter == '\n' || (letter == '\r' && next != '\n'))) {
            endCell();
            rows.emplace_back();
        } else {
            cell += letter;
        }
    }
    endCell();
    return rows;
}

} // namespace hmax
