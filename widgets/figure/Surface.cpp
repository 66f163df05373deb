#include "widgets/figure/Surface.h"

#include "widgets/figure/Raster.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <QStaticText>
#include <cmath>

namespace hmax {
namespace {

/// Shaping text takes longer than drawing it, and most of a live figure's lines stay the same.
constexpr int mostKeptLines = 2000;

void drawKeptText(QPainter& painter, QPointF topLeft, const QString& line, bool bold)
{
    thread_local QCache<std::pair<QString, bool>, QStaticText> shaped(mostKeptLines);
    if (!shaped.contains({line, bold})) {
        auto* text = new QStaticText(line);
        text->setTextFormat(Qt::PlainText);
        shaped.insert({line, bold}, text);
    }
    painter.drawStaticText(topLeft, *shaped.object({line, bold}));
}

double shareAlong(const PlotAxis& axis, double value)
{
    return axis.logarithmic ? std::log(value / axis.low) / std::log(axis.high / axis.low)
                            : (value - axis.low) / (axis.high - axis.low);
}

QPointF mapped(QPointF point, const QRectF& from, const QRectF& to)
{
    return {to.left() + (point.x() - from.left()) * to.width() / from.width(),
            to.top() + (point.y() - from.top()) * to.height() / from.height()};
}

} // namespace

QPointF HitMap::TileArea::toRetina(QPointF point) const
{
    return mapped(point, rect, retina);
}

QPointF HitMap::TileArea::fromRetina(QPointF position) const
{
    return mapped(position, retina, rect);
}

QPointF HitMap::PlotArea::toPoint(double x, double y) const
{
    return {rect.left() + shareAlong(plot->x, x) * rect.width(),
            rect.bottom() - shareAlong(plot->y, y) * rect.height()};
}

void Surface::text(const QRectF& rect, const QString& line, const QColor& color, Qt::Alignment alignment,
                   bool bold) const
{
    const QFontMetricsF metrics(figureFont(bold));
    const double full = textWidth(line, bold);
    const double narrowing = full > rect.width() + 1 ? std::max(leastNarrowing, rect.width() / full) : 1;
    const bool cut = full * narrowing > rect.width() + 1;
    const QString shown = cut ? metrics.elidedText(line, Qt::ElideRight, rect.width() / narrowing) : line;
    const double width = narrowing * (cut ? metrics.horizontalAdvance(shown) : full);
    const double slack = rect.width() - width;
    const double indent = alignment & Qt::AlignRight ? slack : alignment & Qt::AlignHCenter ? slack / 2 : 0;
    const QPointF start(rect.left() + indent, std::round(rect.center().y() + metrics.capHeight() / 2));
    noteWords({start.x(), start.y() - metrics.capHeight(), width, metrics.capHeight()}, line, cut);
    painter.setFont(figureFont(bold));
    painter.setPen(color);
    if (narrowing == 1 && isForScreen)
        return drawKeptText(painter, start - QPointF(0, metrics.ascent()), shown, bold);
    if (narrowing == 1)
        return painter.drawText(start, shown);
    painter.save();
    painter.translate(start);
    painter.scale(narrowing, 1);
    painter.drawText(QPointF(), shown);
    painter.restore();
}

void Surface::noteWords(const QRectF& rect, const QString& text, bool cut) const
{
    if (!text.isEmpty())
        hits.words.push_back({(painter.worldTransform() * fromDevice).mapRect(rect), text, cut});
}

void Surface::picture(const QRectF& rect, const Stack& grey) const
{
    const QRectF place = snapped(rect);
    const QRectF whole(-grey.x().extent() / 2, -grey.y().extent() / 2, grey.x().extent(), grey.y().extent());
    if (const QSize pixels = (place.size() * pixelRatio).toSize(); !pixels.isEmpty())
        painter.drawImage(place, rasterize(grey, 0, whole, pixels, {ColorMap::Grey}, theme.paper.rgb()));
}

QRectF Surface::snapped(const QRectF& rect) const
{
    const auto snap = [&](QPointF point) { return QPointF((point * pixelRatio).toPoint()) / pixelRatio; };
    return {snap(rect.topLeft()), snap(rect.bottomRight())};
}

double textWidth(const QString& line, bool bold)
{
    thread_local QCache<std::pair<QString, bool>, double> widths(mostKeptLines);
    if (!widths.contains({line, bold}))
        widths.insert({line, bold}, new double(QFontMetricsF(figureFont(bold)).horizontalAdvance(line)));
    return *widths.object({line, bold});
}

double widest(const QStringList& lines)
{
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, textWidth(line));
    return width;
}

double roundedUp(double value)
{
    if (!(value > 0))
        return 1;
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (step * decade >= value)
            return step * decade;
    }
    return 10 * decade;
}

} // namespace hmax
