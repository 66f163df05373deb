#include "widgets/figure/MosaicPainter.h"

#include "widgets/Translation.h"
#include "widgets/figure/MatrixLabels.h"
#include "widgets/figure/Raster.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace hmax {
namespace {

constexpr double barWidth = 7;
constexpr double labelHeight = 14;

struct Layout {
    Layout(const Mosaic& mosaic, QSizeF room, bool transposed)
        : transposed(transposed), rowLabels(transposed ? mosaic.columnLabels : mosaic.rowLabels),
          columnLabels(transposed ? mosaic.rowLabels : mosaic.columnLabels)
    {
        for (const Tile& tile : mosaic.tiles) {
            rows = std::max(rows, 1 + (transposed ? tile.column : tile.row));
            columns = std::max(columns, 1 + (transposed ? tile.row : tile.column));
            caption = tile.caption.isEmpty() ? caption : labelHeight;
        }
        gap = rows * columns > 12 ? 1 : 3;
        left = rowLabels.isEmpty() ? 0 : std::ceil(widest(rowLabels + QStringList{mosaic.labelRoom})) + 4;
        top = columnLabels.isEmpty() ? 0 : labelHeight;
        if (!mosaic.cellLabels.isEmpty() && mosaic.axes != MatrixAxes::None)
            left = top = cellLabels.emplace(mosaic, room).margin();
        const double signWidth = mosaic.scale.low < 0 ? 7 : 0;
        right =
            mosaic.colorBar ? barWidth + 8 + signWidth + std::max(24.0, textWidth(number(mosaic.scale.high, 2))) : 0;
        const double aspect = mosaic.frame.width() / mosaic.frame.height();
        const double mostWidth = (room.width() - left - right + gap) / columns - gap;
        const double mostHeight = (room.height() - top + gap) / rows - gap - caption;
        const double width = std::min(mostWidth, mostHeight * aspect);
        tile = {std::max(1.0, std::floor(width)), std::max(1.0, std::floor(width / aspect))};
    }

    static Layout best(const Mosaic& mosaic, QSizeF room)
    {
        Layout upright(mosaic, room, false);
        if (!mosaic.mayTranspose)
            return upright;
        Layout turned(mosaic, room, true);
        return turned.tile.width() > 1.15 * upright.tile.width() ? turned : upright;
    }

    QRectF place(int row, int column) const
    {
        return {QPointF(left + column * (tile.width() + gap), top + caption + row * (tile.height() + gap + caption)),
                tile};
    }

    QPointF gridEnd() const { return place(rows - 1, columns - 1).bottomRight(); }

    bool transposed;
    QStringList rowLabels;
    QStringList columnLabels;
    int rows = 1;
    int columns = 1;
    double gap = 0;
    double left = 0;
    double top = 0;
    double right = 0;
    double caption = 0;
    QSizeF tile;
    std::optional<MatrixLabels> cellLabels;
};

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
    const Stack& colors = tile.coloredBy ? *tile.coloredBy : stack;
    surface.painter.drawImage(part, rasterize(colors, tile.plane, retina, pixels, scale, surface.theme.grid.rgb()));

    const double cell = stack.x().spacing * area.rect.width() / area.retina.width();
    if (cell < 42)
        return;
    const Span rows = stack.y().within(retina.center().y(), (retina.height() - stack.y().spacing) / 2);
    const Span columns = stack.x().within(retina.center().x(), (retina.width() - stack.x().spacing) / 2);
    for (int y = rows.begin; y < rows.end; ++y) {
        for (int x = columns.begin; x < columns.end; ++x) {
            const float value = stack.at(tile.plane, y, x);
            const float color = colors.at(tile.plane, y, x);
            const double share =
                std::isnan(color) ? 1 : std::clamp((color - scale.low) / (scale.high - scale.low), 0.0, 1.0);
            const bool onDark = qGray(colorTable(scale.map)[int(share * 255)]) < 128;
            const QPointF centre = area.fromRetina({stack.x().centre(x), stack.y().centre(y)});
            surface.text({centre - QPointF(cell, cell) / 2, QSizeF(cell, cell)}, number(value, 2),
                         onDark ? Qt::white : Qt::black, Qt::AlignHCenter);
        }
    }
}

/// Each cell's orientations as strokes, brighter for stronger values.
void paintBars(const Surface& surface, const Stack& stack, const QRectF& rect)
{
    const double side = std::min(rect.width(), rect.height());
    const double cell = side / stack.cols();
    const QPointF corner = rect.center() - QPointF(side, side) / 2;
    surface.painter.fillRect(surface.snapped({corner, QSizeF(side, side)}), QColor(0x1d2433));
    const float strongest = std::ranges::max(stack.values());
    if (!(strongest > 0))
        return;

    constexpr int shades = 6;
    std::array<QList<QLineF>, shades + 1> strokes;
    for (int y = 0; y < stack.rows(); ++y) {
        for (int x = 0; x < stack.cols(); ++x) {
            float cellStrongest = 0;
            for (int plane = 0; plane < stack.planes(); ++plane)
                cellStrongest = std::max(cellStrongest, stack.at(plane, y, x));
            for (int plane = 0; plane < stack.planes(); ++plane) {
                const float value = stack.at(plane, y, x);
                if (value <= 0 || value < (cell < 9 ? 1 : 0.5F) * cellStrongest)
                    continue; // Small cells have room for one stroke.
                const double theta = std::numbers::pi * plane / stack.planes();
                const QPointF half = QPointF(std::sin(theta), std::cos(theta)) * cell * 0.42;
                const QPointF centre = corner + QPointF(x + 0.5, y + 0.5) * cell;
                strokes[std::lround(shades * value / strongest)].append({centre - half, centre + half});
            }
        }
    }
    surface.painter.setRenderHint(QPainter::Antialiasing);
    for (int shade = 1; shade <= shades; ++shade) {
        const QColor color(colorTable(ColorMap::Grey)[45 + 210 * shade / shades]);
        surface.painter.setPen(QPen(color, std::max(1.0, cell / 9), Qt::SolidLine, Qt::FlatCap));
        surface.painter.drawLines(strokes[shade]);
    }
    surface.painter.setRenderHint(QPainter::Antialiasing, false);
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

void paintTile(const Surface& surface, const Mosaic& mosaic, const Tile& tile, const QRectF& rect)
{
    const QRectF& view = surface.viewport.retina;
    const QSizeF frame = tile.retinal ? mosaic.frame : QSizeF(tile.stack->cols(), tile.stack->rows());
    const QRectF shares = (tile.retinal ? view : QRectF(0, 0, 1, 1)).translated(-0.5, -0.5);
    const HitMap::TileArea area{rect, QTransform::fromScale(frame.width(), frame.height()).mapRect(shares), frame,
                                &tile, &mosaic};
    surface.hits.tiles.push_back(area);
    if (tile.style == Tile::Style::Bars)
        return paintBars(surface, *tile.stack, rect);

    QRectF left = rect;
    if (tile.wipedIn)
        left = surface.snapped({rect.topLeft(), QSizeF(rect.width() * surface.viewport.wipe, rect.height())});
    paintCells(surface, area, *tile.stack, left, mosaic.scale);
    if (tile.wipedIn) {
        paintCells(surface, area, *tile.wipedIn, {left.topRight(), rect.bottomRight()}, mosaic.scale);
        surface.painter.fillRect(QRectF(left.right() - 1, rect.top(), 2, rect.height()), surface.theme.highlight);
    }
    paintMarks(surface, area);
}

void paintColorBar(const Surface& surface, const ColorScale& scale, const QRectF& room)
{
    QImage ramp(1, 256, QImage::Format_RGB32);
    for (int i = 0; i < 256; ++i)
        ramp.setPixel(0, 255 - i, colorTable(scale.map)[i]);
    surface.painter.drawImage(surface.snapped({room.left() + 5, room.top(), barWidth, room.height()}), ramp);
    const auto label = [&](double share) {
        const double top = room.top() + (1 - share) * (room.height() - textPixels);
        surface.text({room.left() + barWidth + 8, top, room.width(), textPixels},
                     number(scale.low + share * (scale.high - scale.low), scale.high == 100 ? 3 : 2),
                     surface.theme.quiet, Qt::AlignLeft);
    };
    label(0);
    label(1);
    if (scale.map == ColorMap::Signed && room.height() > 4 * textPixels)
        label(0.5);
}

void paintLabels(const Surface& surface, const Layout& layout, QPointF origin)
{
    // Where labels would touch, only every second or third one is printed.
    const int rowStep = int(std::ceil(textPixels / (layout.tile.height() + layout.gap)));
    for (int row = 0; row < layout.rowLabels.size(); row += rowStep) {
        const QRectF place = layout.place(row, 0).translated(origin);
        surface.text({origin.x(), place.top(), layout.left - 4, place.height()}, layout.rowLabels[row],
                     surface.theme.quiet, Qt::AlignRight);
    }
    const double width = widest(layout.columnLabels) + 3;
    const int columnStep = int(std::ceil(width / (layout.tile.width() + layout.gap)));
    for (int column = 0; column < layout.columnLabels.size(); column += columnStep) {
        const double centre = origin.x() + layout.place(0, column).center().x();
        surface.text({centre - width / 2, origin.y(), width, labelHeight - 2}, layout.columnLabels[column],
                     surface.theme.quiet, Qt::AlignHCenter);
    }
}

} // namespace

QSizeF mosaicSize(const Mosaic& mosaic, QSizeF room, bool upright)
{
    const Layout layout = upright ? Layout(mosaic, room, false) : Layout::best(mosaic, room);
    return {layout.gridEnd().x() + layout.right, layout.gridEnd().y()};
}

void paintMosaic(const Surface& surface, const Mosaic& mosaic, const QRectF& rect)
{
    const Layout layout = Layout::best(mosaic, rect.size());
    const QPointF origin = rect.topLeft().toPoint();
    QList<QRectF> selected;
    for (const Tile& tile : mosaic.tiles) {
        const QRectF place = surface.snapped(
            (layout.transposed ? layout.place(tile.column, tile.row) : layout.place(tile.row, tile.column))
                .translated(origin));
        paintTile(surface, mosaic, tile, place);
        if (!tile.caption.isEmpty())
            surface.text({place.left() - 1, place.top() - labelHeight, place.width() + 2, labelHeight - 1},
                         tile.caption, tile.selected ? surface.theme.highlight : surface.theme.quiet, Qt::AlignHCenter);
        if (tile.selected)
            selected.append(place);
    }
    surface.painter.setPen(QPen(surface.theme.highlight, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    surface.painter.setBrush(Qt::NoBrush);
    surface.painter.drawRects(selected);
    paintLabels(surface, layout, origin);
    if (layout.cellLabels)
        layout.cellLabels->paint(surface, layout.place(0, 0).translated(origin));
    if (mosaic.colorBar)
        paintColorBar(
            surface, mosaic.scale,
            QRectF(QPointF(layout.gridEnd().x(), layout.place(0, 0).top()), layout.gridEnd() + QPointF(layout.right, 0))
                .translated(origin));
}

} // namespace hmax
