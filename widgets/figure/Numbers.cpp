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

void collect(const Plot& plot, const QString& title, QList<QStringList>& rows)
{
    for (const Series& series : plot.series) {
        for (qsizetype i = 0; i < series.x.size(); ++i) {
            const QString x = plot.x.names.isEmpty() ? exact(series.x[i]) : plot.x.names.value(qRound(series.x[i]));
            rows.append({title, series.name, plot.x.label, x, plot.y.label, exact(series.y[i])});
            if (series.low.isEmpty())
                continue;
            rows.append({title, series.name, plot.x.label, x, "low", exact(series.low[i])});
            rows.append({title, series.name, plot.x.label, x, "high", exact(series.high[i])});
        }
    }
    for (const Plot::Band& band : plot.bands)
        rows.append({title, band.name, "low", exact(band.low), "high", exact(band.high)});
}

void collect(const Block& block, QString title, QList<QStringList>& rows)
{
    title = block.title.isEmpty() ? title : block.title.section(titleBreak, 0, 0);
    if (const auto* plot = std::get_if<Plot>(&block.content)) {
        collect(*plot, title, rows);
    } else if (const auto* map = std::get_if<PictureMap>(&block.content)) {
        for (const PictureMap::Point& point : map->points)
            rows.append(
                {title, point.name, "first axis", exact(point.place.x()), "second axis", exact(point.place.y())});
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
