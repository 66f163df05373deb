#pragma once

#include "app/figures/Views.h"

namespace hmax {

/// Runs a piece of work to its end, on this thread or on another.
using Runner = std::function<void(const std::function<void()>&)>;

std::vector<std::string> figureFormats();
std::string toCsv(const QList<QStringList>& rows);

/// A table, and beside it PATH.json. Neither takes its place until both are on the disk.
void writeWithRecord(const std::string& path, std::string_view table, std::string_view record);

/// Writes a .png, .svg or .pdf file, or the numbers behind it as .csv. It draws on the GUI thread, and gives the
/// compressing and writing to `run`.
void writeSheet(
    const QString& path, const Sheet& sheet, const QString& recipe,
    const Runner& run = [](const std::function<void()>& work) { work(); });

} // namespace hmax
