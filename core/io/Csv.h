#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hmax {

using CsvRow = std::vector<std::string>;

/// One field of a CSV row. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvField(std::string_view text);

/// Cells that read as numbers are written bare.
std::string toCsv(const std::vector<CsvRow>& rows);

/// Splits text as spreadsheets save it, with quotes. Cells are trimmed.
std::vector<CsvRow> parseCsv(std::string_view text, char separator);

} // namespace hmax
