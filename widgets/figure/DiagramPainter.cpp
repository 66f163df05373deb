#include "widgets/figure/DiagramPainter.h"

#include "widgets/figure/TilePainter.h"

#include <QPainter>
#include <QPainterPath>

namespace hmax {
namespace {

constexpr double padding = 3;

void paintArrow(const Surface& surface, const QRectF& from, const QRectF& to)
{
    const QPointF tip(to.left() - 3, to.center().y());
    const QPointF start(from.right() + 3, from.center().y());
    const double bend = (tip.x() - start.x()) / 2;
    QPainterPath path(start);
    path.cubicTo(start + QPointF(bend, 0), tip - QPointF(bend + 4, 0), tip - QPointF(4, 0));
    surface.painter.strokePath(path, QPen(surface.theme.quiet, 1.4));
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, tip + QPointF(-6, -3.5), tip + QPointF(-6, 3.5)}));
    surface.painter.fillPath(head, surface.theme.quiet);
}

/// Returns the width that it took.
double paintThumbnail(const Surface& surface, const Diagram::Node& node, const QRectF& room)
{
    const double most = std::min(room.height(), room.width() - textWidth(node.name, true) - 4);
    if (!node.tile.stack || most < 12)
        return 0;
    const QSizeF size =
        node.frame.scaled(std::min(1.34 * most, std::max(most, 0.4 * room.width())), most, Qt::KeepAspectRatio);
    HitMap unpicked;
    const Viewport whole{.coloring = surface.viewport.coloring};
    const Surface plain{surface.painter, surface.theme, whole, unpicked, surface.pixelRatio};
    const QPointF corner(room.left(), room.center().y() - size.height() / 2);
    paintTile(plain, {.scale = node.scale, .frame = node.frame}, node.tile, surface.snapped({corner, size}));
    return size.width() + 6;
}

/// The role and the area are left out where they would not fit.
void paintCaption(const Surface& surface, const Diagram::Node& node, const QRectF& room)
{
    constexpr double pitch = 14;
    const auto fits = [&](const QString& line) { return !line.isEmpty() && textWidth(line) * 0.85 <= room.width(); };
    QList<std::pair<QString, QColor>> lines;
    if (fits(node.role) && room.height() >= 2 * pitch - 4)
        lines.append({node.role, surface.theme.text});
    const bool areaBelow = room.height() >= double(lines.size() + 2) * pitch;
    if (fits(node.area) && areaBelow)
        lines.append({node.area, surface.theme.quiet});

    QRectF line(room.left(), room.center().y() - double(lines.size() + 1) * pitch / 2, room.width(), pitch);
    surface.text(line, node.name, surface.theme.text, Qt::AlignLeft, true);
    const QRectF beside = line.adjusted(textWidth(node.name, true) + 6, 0, 0, 0);
    if (!areaBelow && textWidth(node.area) * 0.85 <= beside.width())
        surface.text(beside, node.area, surface.theme.quiet, Qt::AlignLeft);
    for (const auto& [text, color] : lines) {
        line.translate(0, pitch);
        surface.text(line, text, color, Qt::AlignLeft);
    }
}

} // namespace

void paintDiagram(const Surface& surface, const Diagram& diagram, const QRectF& rect)
{
    int columns = 1;
    int rows = 1;
    for (const Diagram::Node& node : diagram.nodes) {
        columns = std::max(columns, node.column + 1);
        rows = std::max(rows, node.row + 1);
    }
    const double arrow = std::clamp(0.16 * rect.width() / columns, 10.0, 60.0);
    const double across = (rect.width() + arrow) / columns;
    const double down = (rect.height() + padding) / rows;
    const auto boxOf = [&](const Diagram::Node& node) {
        return QRectF(rect.left() + node.column * across, rect.top() + node.row * down, across - arrow, down - padding);
    };

    for (const Diagram::Node& node : diagram.nodes) {
        const QRectF box = boxOf(node);
        const bool selected = node.tile.selected && surface.viewport.marks;
        surface.painter.setRenderHint(QPainter::Antialiasing);
        surface.painter.setPen(selected ? QPen(surface.theme.highlight, 2) : QPen(Qt::NoPen));
        surface.painter.setBrush(selected ? surface.theme.tint(Highlight, 0.08) : surface.theme.tint(Faint, 0.09));
        surface.painter.drawRoundedRect(box, 5, 5);
        if (node.from >= 0)
            paintArrow(surface, boxOf(diagram.nodes[node.from]), box);
        surface.painter.setRenderHint(QPainter::Antialiasing, false);

        const QRectF inside = box.adjusted(padding + 1, padding, -padding, -padding);
        paintCaption(surface, node, inside.adjusted(std::max(4.0, paintThumbnail(surface, node, inside)), 0, 0, 0));
        QStringList words{node.name, node.role, node.area};
        words.removeAll(QString());
        surface.hits.spots.push_back({box, node.tile.target, words.join(" · ")});
    }
}

} // namespace hmax
