#include "widgets/figure/TilePainter.h"

#include "widgets/Translation.h"
#include "widgets/figure/GlyphPainter.h"
#include "widgets/figure/Raster.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace hmax {
namespace {

void paintCells(const Surface& surface, const HitMap::TileArea& area, const Stack& stack, const QRectF& part,
                ColorScale scale)
{
    const QSize pixels = (part.size() * surface.pixelRatio).toSize();
    if (pixels.isEmpty())
        return;
    const Tile& tile = *area.tile;
    scale.low /= tile.gain;
    scale.high /= tile.gain;
    const QRectF retina(area.toRetina(part.topLeft()), area.toRetina(part.bottomRight()));
    const QRgb background = surface.theme.grid.rgb();
    if (tile.style == Tile::Style::Colors)
        return surface.painter.drawImage(part, rasterizeColors(stack, retina, pixels, scale, background));
    const Stack& colors = tile.coloredBy ? *tile.coloredBy : stack;
    const int plane = tile.plays && surface.filmFrame >= 0 ? surface.filmFrame % stack.planes() : tile.plane;
    surface.painter.drawImage(part, rasterize(colors, plane, retina, pixels, scale, background));

    const double cell = stack.x().spacing * area.rect.width() / area.retina.width();
    if (cell < 42)
        return;
    const Span rows = stack.y().within(retina.center().y(), (retina.height() - stack.y().spacing) / 2);
    const Span columns = stack.x().within(retina.center().x(), (retina.width() - stack.x().spacing) / 2);
    const ColorTable table = colorTable(scale);
    for (int y = rows.begin; y < rows.end; ++y) {
        for (int x = columns.begin; x < columns.end; ++x) {
            const float value = stack.at(plane, y, x);
            const float color = colors.at(plane, y, x);
            const double share =
                std::isnan(color) ? 1 : std::clamp((color - scale.low) / (scale.high - scale.low), 0.0, 1.0);
            const bool onDark = qGray(table[int(share * 255)]) < 128;
            const QPointF centre = area.fromRetina({stack.x().centre(x), stack.y().centre(y)});
            QString digits = number(value, value == 100 ? 3 : 2);
            if (textWidth(digits) > cell - 4 && std::abs(value) < 1)
                digits = QString::number(value, 'f', 3);
            surface.text({centre - QPointF(cell, cell) / 2, QSizeF(cell, cell)}, digits, onDark ? Qt::white : Qt::black,
                         Qt::AlignHCenter);
        }
    }
}

void paintMarks(const Surface& surface, const HitMap::TileArea& area)
{
    QPainter& painter = surface.painter;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(surface.theme.highlight, 1.5));
    // SVG knows no clipping, so marks are cut to the tile here.
    for (const QRectF& box : area.tile->boxes) {
        const QRectF shown = QRectF(area.fromRetina(box.topLeft()), area.fromRetina(box.bottomRight())) & area.rect;
        if (!shown.isEmpty())
            painter.drawRect(shown);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(surface.theme.highlight, 1));
    for (const QLineF& stroke : area.tile->strokes) {
        const QLineF shown(area.fromRetina(stroke.p1()), area.fromRetina(stroke.p2()));
        if (area.rect.contains(shown.p1()) && area.rect.contains(shown.p2()))
            painter.drawLine(shown);
    }
    for (const QLineF& arrow : area.tile->arrows) {
        const QLineF shown(area.fromRetina(arrow.p1()), area.fromRetina(arrow.p2()));
        if (area.rect.contains(shown.p1()) && area.rect.contains(shown.p2())) {
            painter.drawLine(shown);
            painter.drawEllipse(shown.p2(), 1.5, 1.5);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

QList<QLineF> strokesOf(double share, bool points, QPointF centre, double reach)
{
    const double theta = std::numbers::pi * share * (points ? 2 : 1);
    const QPointF across = QPointF(std::sin(theta), std::cos(theta)) * reach;
    if (!points)
        return {{centre - across, centre + across}};
    const QPointF along(across.y(), -across.x());
    const QPointF tip = centre + along;
    return {{centre - along, tip}, {tip, centre + along / 4 + across / 2}, {tip, centre + along / 4 - across / 2}};
}

ColorScale shownScale(const Surface& surface, const Mosaic& mosaic)
{
    return mosaic.cellLabels.isEmpty() ? surface.viewport.coloring.applied(mosaic.scale) : mosaic.scale;
}

void paintTile(const Surface& surface, const Mosaic& mosaic, const Tile& tile, const QRectF& rect)
{
    const QRectF& view = surface.viewport.retina;
    const QSizeF frame = tile.retinal ? mosaic.frame : QSizeF(tile.stack->cols(), tile.stack->rows());
    const QRectF shares = (tile.retinal ? view : QRectF(0, 0, 1, 1)).translated(-0.5, -0.5);
    const HitMap::TileArea area{rect, QTransform::fromScale(frame.width(), frame.height()).mapRect(shares), frame,
                                &tile, &mosaic};
    surface.hits.tiles.push_back(area);
    if (tile.style == Tile::Style::Bars || tile.style == Tile::Style::Arrows)
        return paintGlyph(surface, tile, rect);

    QRectF left = rect;
    if (tile.wipedIn)
        left = surface.snapped({rect.topLeft(), QSizeF(rect.width() * surface.viewport.wipe, rect.height())});
    paintCells(surface, area, *tile.stack, left, shownScale(surface, mosaic));
    if (tile.wipedIn) {
        paintCells(surface, area, *tile.wipedIn, {left.topRight(), rect.bottomRight()}, shownScale(surface, mosaic));
        surface.painter.fillRect(QRectF(left.right() - 1, rect.top(), 2, rect.height()), surface.theme.highlight);
    }
    if (surface.viewport.marks || !tile.boxesSelect)
        paintMarks(surface, area);
}

} // namespace hmax
