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

void paintAxis(const Surface& surface, const TimeScale& scale, const QString& label)
{
    const double rough = (scale.end - scale.begin) * 60 / scale.rect.width();
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    for (auto tick = int64_t(std::ceil(scale.begin / step)); double(tick) * step <= scale.end; ++tick) {
        const double x = scale.toX(double(tick) * step);
        surface.painter.fillRect(surface.snapped({x, scale.rect.top(), 1, scale.rect.height() + 2}),
                                 surface.theme.grid);
        surface.text({x - 30, scale.rect.bottom() + 2, 60, textPixels}, number(double(tick) * step, 7),
                     surface.theme.quiet, Qt::AlignHCenter);
    }
    surface.text({scale.rect.left(), scale.rect.bottom() + lineHeight, scale.rect.width(), textPixels}, label,
                 surface.theme.quiet, Qt::AlignHCenter);
}

QColor blended(const QColor& color, const QColor& paper, double strength)
{
    const auto mix = [&](int a, int b) { return int(std::lround(a * strength + b * (1 - strength))); };
    return {mix(color.red(), paper.red()), mix(color.green(), paper.green()), mix(color.blue(), paper.blue())};
}

} // namespace

void paintTimeline(const Surface& surface, const Timeline& timeline, const QRectF& rect)
{
    double labelWidth = 0;
    for (const QString& track : timeline.tracks)
        labelWidth = std::max(labelWidth, textWidth(track));
    const HitMap::TimelineArea area{rect.adjusted(labelWidth + 6, 0, -10, -lineHeight - textPixels), &timeline};
    if (area.rect.width() < 10 || area.rect.height() < 10)
        return;
    surface.hits.timelines.push_back(area);
    const TimeScale scale(area, surface.viewport);
    paintAxis(surface, scale, timeline.axisLabel);

    const double pitch = area.rect.height() / double(timeline.tracks.size());
    const double margin = std::max(1.0, pitch / 8);
    for (int track = 0; track < timeline.tracks.size(); ++track)
        surface.text({rect.left(), rect.top() + track * pitch, labelWidth, pitch}, timeline.tracks[track],
                     surface.theme.quiet, Qt::AlignRight);

    std::vector<double> paintedUpTo(timeline.tracks.size(), 0);
    for (const Timeline::Bar& bar : timeline.bars) {
        const double right = scale.toX(bar.end);
        if (bar.end <= scale.begin || bar.begin >= scale.end || right < paintedUpTo[bar.track] + 0.5)
            continue; // Out of view, or within a pixel that is painted already.
        const double left = scale.toX(bar.begin);
        const double width = std::max(1.0, right - left - (right - left > 8 ? 1 : 0));
        const QRectF place(left, rect.top() + bar.track * pitch + margin, width, pitch - 2 * margin);
        const QColor color = blended(surface.theme.color(bar.ink), surface.theme.paper, bar.strength);
        surface.painter.fillRect(surface.snapped(place), color);
        paintedUpTo[bar.track] = left + width;
        if (width > 14 && place.height() >= textPixels && textWidth(bar.label) + 4 < width)
            surface.text(place, bar.label, qGray(color.rgb()) < 150 ? Qt::white : Qt::black, Qt::AlignHCenter);
    }
}

const Timeline::Bar* barAt(const HitMap::TimelineArea& area, const Viewport& viewport, QPointF point)
{
    const double time = TimeScale(area, viewport).toTime(point.x());
    const int track = int((point.y() - area.rect.top()) / area.rect.height() * double(area.timeline->tracks.size()));
    for (const Timeline::Bar& bar : area.timeline->bars) {
        if (bar.track == track && bar.begin <= time && time < bar.end)
            return &bar;
    }
    return nullptr;
}

} // namespace hmax
