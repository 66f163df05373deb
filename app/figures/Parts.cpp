#include "app/figures/Parts.h"

#include "core/analysis/Comparison.h"
#include "core/network/Presets.h"
#include "widgets/figure/Surface.h"

#include <algorithm>
#include <cmath>

namespace hmax {

QString angleLabel(int plane, int planes)
{
    return number(std::round(1800.0 * plane / planes) / 10, 4) + u'°';
}

QStringList angleLabels(int planes)
{
    QStringList labels;
    for (int plane = 0; plane < planes; ++plane)
        labels.append(angleLabel(plane, planes));
    return labels;
}

QString scaleLabel(const Result& result, int scale)
{
    const Settings& settings = result.settings();
    return settings.input.pyramid ? tr("level %1").arg(scale + 1) : QString("%1 × %1").arg(settings.s1.sizes[scale]);
}

QString c2Label(const Settings& settings)
{
    if (settings.c2.levels > 0)
        return tr("level");
    return settings.c2.output == UnitOutput::Similarity ? tr("similarity")
           : settings.c2.output == UnitOutput::Log      ? tr("ln distance")
                                                        : tr("distance");
}

QString changesText(const Settings& a, const Settings& b)
{
    QStringList changes;
    for (const Parameter* row : differences(a, b))
        changes.append(QString::fromUtf8(row->key) + u'=' + toQt(row->get(b)));
    return changes.join(", ");
}

QString captionOf(const Scene& scene, const QString& subject, const Settings& settings)
{
    const Preset& preset = nearestPreset(settings);
    QStringList parts{subject, tr("preset %1").arg(toQt(preset.name)), changesText(preset.settings, settings)};
    for (const Text& warning : scene.result.network.warnings)
        parts.append(translated(warning));
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString titled(const QStringList& parts)
{
    return parts.join(titleBreak);
}

QSizeF retinaOf(const Result& result)
{
    return {result.input->front().x().extent(), result.input->front().y().extent()};
}

std::shared_ptr<const Stack> stackOf(const std::shared_ptr<const Maps>& layer, int scale)
{
    return {layer, &(*layer)[scale]};
}

Tile inputTile(const Result& result, int level)
{
    return {.stack = stackOf(result.input.value, level), .name = tr("Input"), .target = {InputMap}};
}

Tile s1Tile(const Result& result, int scale, int plane)
{
    return {.stack = stackOf(result.s1.value, scale),
            .plane = plane,
            .name =
                tr("S1 %1, %2").arg(scaleLabel(result, scale), angleLabel(plane, result.settings().s1.orientations)),
            .target = {S1Map, scale, plane}};
}

Tile c1Tile(const Result& result, int band, int plane)
{
    return {.stack = stackOf(result.c1.value, band),
            .plane = plane,
            .name = tr("C1 band %1, %2").arg(band + 1).arg(angleLabel(plane, result.settings().s1.orientations)),
            .target = {C1Map, band, plane}};
}

Tile s2Tile(const Result& result, int unit, const Maps& maps, int band)
{
    Tile tile{.stack = std::make_shared<const Stack>(maps[band]),
              .name = tr("S2 of prototype %1, band %2").arg(unit).arg(band + 1),
              .target = {S2Unit, unit}};
    if (result.matches->units[unit].place.band == band)
        tile.boxes.append(matchBox(result, unit));
    return tile;
}

Tile squareTile(const std::vector<double>& values, const QString& name)
{
    const int side = int(std::lround(std::sqrt(values.size())));
    Stack stack = Stack::image(side, side);
    std::ranges::copy(values, stack.values().begin());
    return pictureTile(std::move(stack), name);
}

Tile placed(Tile tile, int row, int column, const QString& caption)
{
    tile.row = row;
    tile.column = column;
    tile.caption = caption;
    return tile;
}

ColorScale responseScale(const Result& result)
{
    Histogram histogram = Histogram::forC1();
    for (const Stack& band : *result.pooled)
        histogram.addResponses(band.values());
    double above = 0.005 * histogram.total();
    size_t bin = histogram.counts.size();
    while (bin > 0 && (above -= histogram.counts[bin - 1]) >= 0)
        --bin;
    return {ColorMap::Magnitude, 0, roundedUp(histogram.edge(bin))};
}

double largestOf(std::span<const float> values)
{
    float largest = 0;
    for (const float value : values)
        largest = std::abs(value) > largest ? std::abs(value) : largest;
    return largest;
}

PlotAxis axisFor(const QString& label, std::span<const float> values)
{
    float least = 0;
    float most = 0;
    for (const float value : values) {
        least = value < least ? value : least;
        most = value > most ? value : most;
    }
    return {label, least < 0 ? -roundedUp(-least) : 0, most > 0 || least == 0 ? roundedUp(most) : 0};
}

Tile glyphTile(const Result& result, int unit)
{
    const int side = result.network.dictionary->sideOf(unit);
    Stack prototype = Stack::image(side, side, result.settings().s1.orientations);
    std::ranges::copy(result.network.matcher->prototype(unit), prototype.values().begin());
    const Match& match = result.matches->units[unit];
    QString name = tr("Prototype %1, %2 × %2").arg(unit).arg(side);
    name += " · " + (match.found()
                         ? tr("least distance %1, in band %2").arg(number(match.distance)).arg(match.place.band + 1)
                         : tr("fits nowhere in this image"));
    if (const Origin* origin = result.network.dictionary->originOf(unit))
        name += " · " + tr("cut from %1").arg(toQt(result.network.dictionary->imageNames[origin->image]));
    return {.stack = std::make_shared<const Stack>(std::move(prototype)),
            .name = name,
            .target = {S2Unit, unit},
            .style = Tile::Style::Bars,
            .retinal = false};
}

Tile pictureTile(Stack stack, const QString& name)
{
    return {.stack = std::make_shared<const Stack>(std::move(stack)), .name = name, .retinal = false};
}

QRectF rectOf(const Field& field)
{
    return {QPointF(field.left, field.top), QPointF(field.right, field.bottom)};
}

QRectF matchBox(const Result& result, int unit)
{
    const auto [y, x] = matchCentre(result, unit);
    const double side = matchExtent(result, unit);
    return {x - side / 2, y - side / 2, side, side};
}

void markPath(Tile& tile, const Path& path)
{
    tile.boxes.clear();
    if (path.s2)
        tile.boxes.append(rectOf(path.s2->field));
    if (path.c1 && tile.target.kind != S2Unit)
        tile.boxes.append(rectOf(path.c1->field));
    if (path.s1 && (tile.target.kind == InputMap || (tile.target.kind == S1Map && !path.c1)))
        tile.boxes.append(rectOf(path.s1->field));
}

QStringList layerLabels()
{
    return {tr("Input"), tr("S1"), tr("C1"), tr("C2")};
}

QString pendingText()
{
    return tr("This is being computed. If you cancelled it, press Run.");
}

} // namespace hmax
