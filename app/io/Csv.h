#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

namespace hmax {

/// One field of a CSV row. Text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvField(const QString& text);

/// Cells that read as numbers are written bare.
QByteArray toCsv(const QList<QStringList>& rows);

/// Splits text as spreadsheets save it, with quotes. Cells are trimmed.
QList<QStringList> parseCsv(const QString& text, QChar separator);

} // namespace hmax
