#include "widgets/figure/MosaicPainter.h"

#include "widgets/Translation.h"
#include "widgets/figure/MatrixLabels.h"
#include "widgets/figure/TilePainter.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace hmax {
namespace {

constexpr double barWidth = 7;
constexpr double labelHeight = 14;
constexpr double keyWidth = 22;
constexpr double leastLabelledSide = 150; ///< Of a matrix. Under that, its labels would leave nothing of it.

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
        if (!mosaic.cellLabels.isEmpty() && mosaic.axes != MatrixAxes::None &&
            std::min(room.width(), room.height()) >= leastLabelledSide)
            left = top = cellLabels.emplace(mosaic, room).margin();
        const double signWidth = mosaic.scale.low < 0 ? 7 : 0;
        right =
            mosaic.colorBar ? barWidth + 8 + signWidth + std::max(24.0, textWidth(number(mosaic.scale.high, 2))) : 0;
        right = mosaic.hueKey > 0 ? keyWidth : right;
        bottom = mosaic.columnNotes.isEmpty() ? 0 : labelHeight;
        const double aspect = mosaic.frame.width() / mosaic.frame.height();
        const double mostWidth = (room.width() - left - right + gap) / columns - gap;
        const double mostHeight = (room.height() - top - bottom + gap) / rows - gap - caption;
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
    double bottom = 0;
    double caption = 0;
    QSizeF tile;
    std::optional<MatrixLabels> cellLabels;
};

void paintColorBar(const Surface& surface, const ColorScale& scale, const QRectF& room)
{
    QImage ramp(1, 256, QImage::Format_RGB32);
    const ColorTable table = colorTable(scale);
    for (int i = 0; i < 256; ++i)
        ramp.setPixel(0, 255 - i, table[i]);
    surface.painter.drawImage(surface.snapped({room.left() + 5, room.top(), barWidth, room.height()}), ramp);
    const auto label = [&](double share) {
        const double top = room.top() + (1 - share) * (room.height() - textPixels);
        surface.text({room.left() + barWidth + 8, top, room.width(), textPixels},
                     number(scale.low + share * (scale.high - scale.low), scale.high == 100 ? 3 : 2),
                     surface.theme.quiet, Qt::AlignLeft);
    };
    label(1);
    if (room.height() > 2 * textPixels)
        label(0);
    if (scale.map == ColorMap::Signed && room.height() > 4 * textPixels)
        label(0.5);
}

/// A stroke at each angle, in its hue.
void paintHueKey(const Surface& surface, int angles, bool points, const QRectF& room)
{
    const double side = std::min(keyWidth - 4, room.height() / angles);
    surface.painter.fillRect(surface.snapped({room.left() + 4, room.top(), side, angles * side}), Qt::black);
    surface.painter.setRenderHint(QPainter::Antialiasing);
    for (int angle = 0; angle < angles; ++angle) {
        const QPointF centre(room.left() + 4 + side / 2, room.top() + (angle + 0.5) * side);
        surface.painter.setPen(
            QPen(hueOf(angle, angles), std::max(1.0, side / (points ? 9 : 6)), Qt::SolidLine, Qt::RoundCap));
        surface.painter.drawLines(strokesOf(double(angle) / angles, points, centre, side * 0.33));
    }
    surface.painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintAcross(const Surface& surface, const Layout& layout, const QStringList& labels, QPointF origin)
{
    const double width = widest(labels) + 3;
    const int step = int(std::ceil(width / (layout.tile.width() + layout.gap)));
    for (int column = 0; column < labels.size(); column += step) {
        const double centre = origin.x() + layout.place(0, column).center().x();
        surface.text({centre - width / 2, origin.y(), width, labelHeight - 2}, labels[column], surface.theme.quiet,
                     Qt::AlignHCenter);
    }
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
    paintAcross(surface, layout, layout.columnLabels, origin);
}

} // namespace

QSizeF mosaicSize(const Mosaic& mosaic, QSizeF room, bool upright)
{
    const Layout layout = upright ? Layout(mosaic, room, false) : Layout::best(mosaic, room);
    return {layout.gridEnd().x() + layout.right, layout.gridEnd().y() + layout.bottom};
}

void paintMosaic(const Surface& surface, const Mosaic& mosaic, const QRectF& rect)
{
    const Layout layout = Layout::best(mosaic, rect.size());
    const QSizeF spare = mosaic.centred ? rect.size() - mosaicSize(mosaic, rect.size(), false) : QSizeF(0, 0);
    const QPointF origin = (rect.topLeft() + QPointF(spare.width(), spare.height()) / 2).toPoint();
    QList<QRectF> selected;
    for (const Tile& tile : mosaic.tiles) {
        const QRectF place = surface.snapped(
            (layout.transposed ? layout.place(tile.column, tile.row) : layout.place(tile.row, tile.column))
                .translated(origin));
        paintTile(surface, mosaic, tile, place);
        const bool marked = tile.selected && surface.viewport.marks;
        if (!tile.caption.isEmpty())
            surface.text({place.left(), place.top() - labelHeight, place.width(), labelHeight - 1}, tile.caption,
                         marked ? surface.theme.highlight : surface.theme.quiet, Qt::AlignHCenter);
        if (marked)
            selected.append(place);
    }
    surface.painter.setPen(QPen(surface.theme.highlight, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    surface.painter.setBrush(Qt::NoBrush);
    surface.painter.drawRects(selected);
    paintLabels(surface, layout, origin);
    if (layout.cellLabels)
        layout.cellLabels->paint(surface, layout.place(0, 0).translated(origin));
    paintAcross(surface, layout, mosaic.columnNotes, origin + QPointF(0, layout.gridEnd().y() + 2));
    const QRectF side(QPointF(layout.gridEnd().x(), layout.place(0, 0).top()),
                      layout.gridEnd() + QPointF(layout.right, 0));
    if (mosaic.hueKey > 0)
        paintHueKey(surface, mosaic.hueKey, mosaic.huesPoint, side.translated(origin));
    else if (mosaic.colorBar)
        paintColorBar(surface, shownScale(surface, mosaic), side.translated(origin));
}

} // namespace hmax
