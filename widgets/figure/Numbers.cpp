#include "widgets/figure/Numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace hmax {
namespace {

QString exact(double value)
{
    return std::isnan(value) ? "NaN" : QString::number(value, 'g', 9);
}

/// Undoes the typography of number(), so that a cell reads as a number.
QString plain(QString cell)
{
    return cell.remove(u'\u202f').replace(u'−', u'-');
}

void collect(const Block& block, QString title, QList<QStringList>& rows)
{
    title = block.title.isEmpty() ? title : block.title.section(titleBreak, 0, 0);
    if (const auto* plot = std::get_if<Plot>(&block.content)) {
        for (const Series& series : plot->series) {
            for (qsizetype i = 0; i < series.x.size(); ++i)
                rows.append({title, series.name, plot->x.label, exact(series.x[i]), plot->y.label, exact(series.y[i])});
        }
    } else if (const auto* table = std::get_if<Table>(&block.content)) {
        for (const QStringList& row : table->rows.mid(1)) {
            for (qsizetype i = 1; i < row.size(); ++i)
                rows.append({title, {}, table->rows[0][0], row[0], table->rows[0].value(i), plain(row[i])});
        }
    } else if (const auto* mosaic = std::get_if<Mosaic>(&block.content); mosaic && !mosaic->cellLabels.isEmpty()) {
        const Stack& matrix = *mosaic->tiles.front().stack;
        for (int y = 0; y < matrix.rows(); ++y) {
            for (int x = 0; x < matrix.cols(); ++x)
                rows.append(
                    {title, {}, "row", mosaic->cellLabels[y], mosaic->cellLabels[x], exact(matrix.at(0, y, x))});
        }
    } else if (const auto* timeline = std::get_if<Timeline>(&block.content)) {
        for (const Timeline::Bar& bar : timeline->bars)
            rows.append({title, timeline->tracks[bar.track], "begin", exact(bar.begin), "end", exact(bar.end)});
    }
    for (const Block& child : block.children)
        collect(child, title, rows);
}

} // namespace

QList<QStringList> numbersOf(const Block& block)
{
    QList<QStringList> rows{{"block", "series", "x_name", "x", "y_name", "y"}};
    collect(block, {}, rows);
    return rows;
}

} // namespace hmax
