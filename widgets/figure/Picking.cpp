#include "widgets/figure/Picking.h"

#include "widgets/Translation.h"
#include "widgets/figure/TimelinePainter.h"

#include <cmath>

namespace hmax {
namespace {

Pick pickTile(const HitMap::TileArea& area, const Viewport& viewport, QPointF point)
{
    const Tile& tile = *area.tile;
    Pick pick{tile.target, tile.name, {}};
    const QPointF position = area.toRetina(point);
    if (tile.retinal)
        pick.shares = QPointF(position.x() / area.frame.width() + 0.5, position.y() / area.frame.height() + 0.5);
    const bool wiped = tile.wipedIn && point.x() > area.rect.left() + viewport.wipe * area.rect.width();
    const Stack& stack = wiped ? *tile.wipedIn : *tile.stack;
    const int y = stack.y().cellAt(position.y());
    const int x = stack.x().cellAt(position.x());
    if (tile.style == Tile::Style::Cells && Span{0, stack.rows()}.contains(y) && Span{0, stack.cols()}.contains(x)) {
        const float value = stack.at(tile.plane, y, x);
        pick.description = tr("%1 · row %2, column %3: %4")
                               .arg(tile.name, QString::number(y), QString::number(x),
                                    std::isnan(value) ? tr("unknown") : number(value, 4));
        if (const QStringList& labels = area.mosaic->cellLabels; !labels.isEmpty())
            pick = {{tile.target.kind, y, x, tile.target.group},
                    QString("%1 · %2 · %3: %4").arg(tile.name, labels[y], labels[x], number(value, 4)),
                    {}};
    }
    return pick;
}

Pick pickPlot(const HitMap::PlotArea& area, QPointF point)
{
    const Plot& plot = *area.plot;
    Pick pick{plot.pickPoints ? Target() : plot.target, {}, {}};
    double least = std::numeric_limits<double>::infinity();
    for (const Series& series : std::span(plot.series).first(plot.pickPoints ? 1 : plot.series.size())) {
        for (qsizetype i = 0; i < series.x.size(); ++i) {
            const double distance = QLineF(point, area.toPoint(series.x[i], series.y[i])).length();
            if (!(distance < least))
                continue;
            least = distance;
            pick.description =
                tr("%1 %2 · %3 %4").arg(plot.x.label, number(series.x[i], 4), plot.y.label, number(series.y[i], 4));
            if (i < plot.pointNames.size())
                pick.description.prepend(plot.pointNames[i] + " · ");
            if (plot.pickPoints)
                pick.target = {plot.target.kind, plot.target.first + int(i), plot.target.second, plot.target.group};
        }
    }
    return pick;
}

} // namespace

Pick pickAt(const HitMap& hits, const Viewport& viewport, QPointF point)
{
    for (const HitMap::TileArea& area : hits.tiles) {
        if (area.rect.contains(point))
            return pickTile(area, viewport, point);
    }
    for (const HitMap::PlotArea& area : hits.plots) {
        if (area.rect.contains(point))
            return pickPlot(area, point);
    }
    for (const HitMap::TimelineArea& area : hits.timelines) {
        if (const int bar = area.rect.contains(point) ? barAt(area, viewport, point) : -1; bar >= 0)
            return {area.timeline->bars[bar].target, area.timeline->details(bar), {}};
    }
    for (auto spot = hits.spots.rbegin(); spot != hits.spots.rend(); ++spot) {
        if (spot->rect.contains(point))
            return {spot->target, spot->description, {}};
    }
    return {};
}

} // namespace hmax
