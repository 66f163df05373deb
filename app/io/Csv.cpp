#include "app/io/Csv.h"

#include <utility>

namespace hmax {

QByteArray csvField(const QString& text)
{
    const bool formula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
    return '"' + QString((formula ? "'" : "") + text).replace(u'"', "\"\"").toUtf8() + '"';
}

QByteArray toCsv(const QList<QStringList>& rows)
{
    QByteArray bytes;
    for (const QStringList& row : rows) {
        QByteArrayList fields;
        for (const QString& cell : row) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            fields.append(isNumber || cell.isEmpty() ? cell.toUtf8() : csvField(cell));
        }
        bytes += fields.join(',') + '\n';
    }
    return bytes;
}

QList<QStringList> parseCsv(const QString& text, QChar separator)
{
    QList<QStringList> rows(1);
    QString cell;
    bool quoted = false;
    const auto endCell = [&] { rows.last().append(std::exchange(cell, {}).trimmed()); };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar letter = text[i];
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (quoted && letter == u'"' && next == u'"') {
            cell += text[++i];
        } else if (letter == u'"' && (quoted || cell.trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (!quoted && letter == separator) {
            endCell();
        } else if (!quoted && (letter == u'\n' || (letter == u'\r' && next != u'\n'))) {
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
