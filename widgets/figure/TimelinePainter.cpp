#include "widgets/figure/TimelinePainter.h"

#include "widgets/Translation.h"

#include <QPainter>
#include <cmath>

namespace hmax {
namespace {

struct TimeScale {
    TimeScale(const HitMap::TimelineArea& area, const Viewport& viewport)
        : rect(area.rect), begin(viewport.timeBegin * area.timeline->duration),
          end(viewport.timeEnd * area.timeline->duration)
    {
    }

    double toX(double time) const
    {
        return rect.left() + std::clamp((time - begin) / (end - begin), 0.0, 1.0) * rect.width();
    }
    double toTime(double x) const { return begin + (x - rect.left()) / rect.width() * (end - begin); }

    QRectF rect;
    double begin;
    double end;
};

void paintAxis(const Surface& surface, const TimeScale& scale)
{
    const double rough = (scale.end - scale.begin) * (scale.end > 1e5 ? 80 : 60) / scale.rect.width();
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    for (auto tick = int64_t(std::ceil(scale.begin / step)); double(tick) * step <= scale.end; ++tick) {
        const double x = scale.toX(double(tick) * step);
        surface.painter.fillRect(surface.snapped({x, scale.rect.top(), 1, scale.rect.height() + 2}),
                                 surface.theme.grid);
        surface.text({x - 40, scale.rect.bottom() + 2, 80, textPixels}, number(double(tick) * step, 7),
                     surface.theme.quiet, Qt::AlignHCenter);
    }
}

QColor textOn(const QColor& color)
{
    return qGray(color.rgb()) < 150 ? Qt::white : Qt::black;
}

/// Returns the axis label, with the cursors' readings.
QString paintCursors(const Surface& surface, const TimeScale& scale, const Timeline& timeline)
{
    QStringList readings;
    const auto [first, second] = surface.viewport.cursors;
    for (const double share : {first, second}) {
        const double time = share * timeline.duration;
        if (share >= 0)
            readings.append(number(time, 5));
        if (time >= scale.begin && time <= scale.end)
            surface.painter.fillRect(QRectF(scale.toX(time) - 0.75, scale.rect.top(), 1.5, scale.rect.height() + 2),
                                     share == first ? surface.theme.highlight : surface.theme.text);
    }
    if (readings.size() == 2)
        readings.append("Δ " + number(std::abs(second - first) * timeline.duration, 5));
    return (readings << timeline.axisLabel).join(" · ");
}

void paintDiagram(const Surface& surface, const Timeline& timeline, const QRectF& rect)
{
    const double now = surface.viewport.cursors[0] * timeline.duration;
    std::vector<const Timeline::Bar*> active(timeline.tracks.size());
    for (const Timeline::Bar& bar : timeline.bars) {
        if (bar.begin <= now && now < bar.end && bar.row != Timeline::Row::Lower)
            active[bar.track] = &bar;
    }
    constexpr double gap = 16;
    const auto shareOf = [](const Timeline::Stage& stage) { return stage.tracks.size() > 1 ? 2 : 1; };
    double shares = 0;
    for (const Timeline::Stage& stage : timeline.diagram)
        shares += shareOf(stage);
    QRectF box(rect.left(), rect.top() + lineHeight, 0, rect.height() - lineHeight);
    for (const Timeline::Stage& stage : timeline.diagram) {
        const double width = (rect.width() + gap) / shares * shareOf(stage) - gap;
        box.setWidth(width);
        surface.text({box.left(), rect.top(), width, lineHeight}, stage.name, surface.theme.text, Qt::AlignHCenter);
        for (int i = 0; i < stage.tracks.size(); ++i) {
            const Timeline::Bar* bar = active[stage.tracks.begin + i];
            const QRectF part(box.left() + i * width / stage.tracks.size(), box.top(), width / stage.tracks.size() - 1,
                              box.height());
            const QColor color = bar ? surface.theme.tint(bar->ink, bar->strength) : surface.theme.grid;
            surface.painter.fillRect(surface.snapped(part), color);
            if (bar && textWidth(bar->label) < part.width())
                surface.text(part, bar->label, textOn(color), Qt::AlignHCenter);
        }
        if (&stage != &timeline.diagram.back())
            surface.text({box.topRight(), QSizeF(gap, box.height())}, "→", surface.theme.quiet, Qt::AlignHCenter);
        box.translate(width + gap, 0);
    }
}

} // namespace

void paintTimeline(const Surface& surface, const Timeline& timeline, const QRectF& whole)
{
    constexpr double diagramHeight = 36;
    const QRectF rect = whole.adjusted(0, timeline.diagram.empty() ? 0 : diagramHeight + 8, 0, 0);
    if (!timeline.diagram.empty())
        paintDiagram(surface, timeline, {whole.topLeft(), QSizeF(whole.width() - 10, diagramHeight)});
    double labelWidth = 0;
    for (const QString& track : timeline.tracks)
        labelWidth = std::max(labelWidth, textWidth(track));
    const HitMap::TimelineArea area{rect.adjusted(labelWidth + 6, 0, -10, -lineHeight - textPixels), &timeline};
    if (area.rect.width() < 10 || area.rect.height() < 10)
        return;
    surface.hits.timelines.push_back(area);
    const TimeScale scale(area, surface.viewport);
    paintAxis(surface, scale);

    const double pitch = area.rect.height() / double(timeline.tracks.size());
    const double margin = std::max(1.0, pitch / 8);
    for (int track = 0; track < timeline.tracks.size(); ++track)
        surface.text({rect.left(), rect.top() + track * pitch, labelWidth, pitch}, timeline.tracks[track],
                     surface.theme.quiet, Qt::AlignRight);

    std::vector<double> paintedUpTo(2 * timeline.tracks.size(), 0);
    for (const Timeline::Bar& bar : timeline.bars) {
        const double right = scale.toX(bar.end);
        double& painted = paintedUpTo[2 * bar.track + int(bar.row == Timeline::Row::Lower)];
        if (bar.end <= scale.begin || bar.begin >= scale.end || right < painted + 0.5)
            continue; // Out of view, or within a pixel that is painted already.
        const double left = scale.toX(bar.begin);
        const double width = std::max(1.0, right - left - (right - left > 8 ? 1 : 0));
        QRectF place(left, rect.top() + bar.track * pitch + margin, width, pitch - 2 * margin);
        if (bar.row == Timeline::Row::Upper)
            place.setHeight(0.7 * place.height());
        if (bar.row == Timeline::Row::Lower)
            place.setTop(place.top() + 0.7 * place.height() + 1);
        const QColor color = surface.theme.tint(bar.ink, bar.strength);
        surface.painter.fillRect(surface.snapped(place), color);
        painted = left + width;
        if (width > 14 && place.height() >= textPixels && textWidth(bar.label) + 4 < width)
            surface.text(place, bar.label, textOn(color), Qt::AlignHCenter);
    }
    surface.text({rect.left(), area.rect.bottom() + lineHeight, rect.width(), textPixels},
                 paintCursors(surface, scale, timeline), surface.theme.quiet, Qt::AlignHCenter);
}

double timeShareAt(const HitMap::TimelineArea& area, const Viewport& viewport, double x)
{
    return TimeScale(area, viewport).toTime(x) / area.timeline->duration;
}

int barAt(const HitMap::TimelineArea& area, const Viewport& viewport, QPointF point)
{
    const double time = TimeScale(area, viewport).toTime(point.x());
    const int track = int((point.y() - area.rect.top()) / area.rect.height() * double(area.timeline->tracks.size()));
    const std::vector<Timeline::Bar>& bars = area.timeline->bars;
    const auto found = std::ranges::find_if(
        bars, [&](const Timeline::Bar& bar) { return bar.track == track && bar.begin <= time && time < bar.end; });
    return found == bars.end() ? -1 : int(found - bars.begin());
}

} // namespace hmax
