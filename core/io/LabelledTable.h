#pragma once

#include "core/io/Npy.h"

namespace hmax {

/// Numbers, and the names that stood above or beside them.
struct LabelledTable {
    NumericArray numbers;
    std::vector<std::string> rowLabels{};
    std::vector<std::string> columnLabels{};
};

/// Reads a table of numbers as spreadsheets, pandas, R, MATLAB and NumPy save it: parted by commas, semicolons, tabs or
/// spaces, with decimal points or commas, and with or without a heading and a column of names. An empty cell, NaN or NA
/// is unknown. Throws an Error that gives the line.
LabelledTable parseLabelledTable(std::string_view bytes);

/// Whether the labels only count, as 0, 1, 2 or V1, V2, V3 do.
bool onlyCount(std::span<const std::string> labels);

} // namespace hmax
