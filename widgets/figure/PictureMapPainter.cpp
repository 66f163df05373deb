#include "widgets/figure/PictureMapPainter.h"

#include "core/base/Random.h"

#include <QPainter>
#include <cmath>

namespace hmax {
namespace {

/// Returns its height.
double paintLegend(const Surface& surface, const QStringList& groups, const QRectF& rect)
{
    constexpr double rowHeight = 13;
    constexpr double mark = 7;
    QPointF place = rect.topLeft();
    for (int group = 0; group < groups.size(); ++group) {
        const double width = textWidth(groups[group]);
        if (place.x() > rect.left() && place.x() + mark + 4 + width > rect.right())
            place = {rect.left(), place.y() + rowHeight};
        surface.painter.fillRect(QRectF(place.x(), place.y() + 3, mark, mark), surface.theme.color(group));
        surface.text({place.x() + mark + 4, place.y(), width, rowHeight}, groups[group], surface.theme.text,
                     Qt::AlignLeft);
        place.rx() += mark + 4 + width + 9;
    }
    return groups.isEmpty() ? 0 : place.y() + rowHeight + 4 - rect.top();
}

} // namespace

void paintPictureMap(const Surface& surface, const PictureMap& map, QRectF rect)
{
    rect.setTop(rect.top() + paintLegend(surface, map.groups, rect));
    QPolygonF places;
    for (const PictureMap::Point& point : map.points)
        places.append(point.place);
    const QRectF bounds = places.boundingRect();

    constexpr double coveredShare = 0.28;
    const double side = std::clamp(std::sqrt(coveredShare * rect.width() * rect.height() / double(places.size())), 7.0,
                                   std::max(7.0, std::min(rect.width(), rect.height()) / 5));
    const double border = std::clamp(side / 14, 1.0, 3.0);
    const QSizeF room = rect.size() - QSizeF(side, side) - 2 * QSizeF(border, border);
    const double fitting = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    const double scale = std::isfinite(fitting) ? fitting : 0;
    for (const int index : randomOrder(int(map.points.size()), {0})) { // So that no group lies all on top.
        const PictureMap::Point& point = map.points[index];
        const QPointF offset = (point.place - bounds.center()) * scale;
        const QRectF square(rect.center() + QPointF(offset.x() - side / 2, -offset.y() - side / 2), QSizeF(side, side));
        const QColor frame = point.group < 0 ? surface.theme.grid : surface.theme.color(point.group);
        surface.painter.fillRect(surface.snapped(square.adjusted(-border, -border, border, border)), frame);
        surface.picture(square, *point.picture);
        surface.hits.spots.push_back({square, point.target, point.name});
    }
}

} // namespace hmax
