#include "app/figures/Parts.h"

#include "core/analysis/Glyph.h"
#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "widgets/figure/Surface.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// A layer that A lacks is described by how it differs from its kind's defaults.
std::vector<const Parameter*> changedRows(const Settings& a, const Settings& b)
{
    Settings before = a;
    before.layers = b.layers;
    for (LayerSpec& layer : before.layers) {
        const int inA = a.indexOf(layer.name);
        layer.settings = inA >= 0 && a.layers[inA].kind == layer.kind ? a.layers[inA].settings : layer.kind->defaults;
    }
    return differences(before, b);
}

QString valueInWords(const Parameter& row, const Settings& settings)
{
    const std::string value = row.get(settings);
    if (const auto choice = std::ranges::find(row.choices, value, &Choice::name); choice != row.choices.end())
        return translated(choice->label);
    if (value == "false" || (row.range.zeroIsOff && value == "0"))
        return tr("Off");
    return value == "true" ? tr("On") : toQt(value);
}

} // namespace

QString angleLabel(int plane, int planes)
{
    return number(std::round(1800.0 * plane / planes) / 10, 4) + u'°';
}

QString directionLabel(int direction, int directions)
{
    if (direction * 8 % directions == 0)
        return QStringView(u"→↗↑↖←↙↓↘")[direction * 8 / directions];
    return angleLabel(2 * direction, directions);
}

QStringList angleLabels(int planes)
{
    QStringList labels;
    for (int plane = 0; plane < planes; ++plane)
        labels.append(angleLabel(plane, planes));
    return labels;
}

QString layerName(const Result& result, int layer)
{
    return toQt(result.settings().layers[layer].name);
}

QString layerLabel(const Result& result, int layer)
{
    return layerLabel(result.settings().layers[layer].name);
}

QString planeLabel(const Shape& shape, int plane)
{
    if (shape.meaning == Planes::Directions)
        return directionLabel(plane % shape.directions(), shape.directions()) + u' ' +
               QString::number(shape.speeds[plane / shape.directions()]);
    if (shape.meaning != Planes::Angles)
        return QString("#%1").arg(plane);
    if (plane < shape.angles())
        return angleLabel(plane, shape.angles());
    if (plane == shape.angles() && shape.hasSpot)
        return tr("spot");
    return QStringList{
        tr("red"), tr("green"), tr("yellow"), tr("blue"), tr("light"), tr("dark")}[plane - (shape.planes -
                                                                                            Shape::colourPlanes)];
}

QString scaleName(const Result& result, int layer, int scale)
{
    if (layer == inputLayer)
        return tr("Input");
    const Shape& shape = result.at(layer).shape;
    QString size = tr("band %1").arg(scale + 1);
    if (const int side = shape.scales[scale].filterSide; side > 1)
        size = shape.pyramid ? tr("level %1").arg(scale + 1) : QString("%1 × %1").arg(side);
    return layerLabel(result, layer) + u' ' + size;
}

QString mapName(const Result& result, int layer, int scale, int plane)
{
    const Shape& shape = result.at(layer).shape;
    const QString name = scaleName(result, layer, scale);
    return shape.meaning == Planes::Grey ? name : tr("%1, %2").arg(name, planeLabel(shape, plane));
}

QString quantityLabel(const Result& result, int layer)
{
    const auto& pool = result.settings().of<GlobalPoolSettings>(layer);
    if (pool.levels > 0)
        return tr("level");
    return QStringList{tr("distance"), tr("similarity"), tr("ln distance")}[int(pool.output)];
}

QString changesText(const Settings& a, const Settings& b)
{
    QStringList changes;
    if (!sameLayers(a, b))
        changes.append("layers=" + toQt(joined(namesOf(b), ",")));
    for (const Parameter* row : changedRows(a, b))
        changes.append(QString::fromUtf8(row->key) + u'=' + toQt(row->get(b)));
    return changes.join(", ");
}

QString changesInWords(const Settings& a, const Settings& b)
{
    QStringList changes;
    if (!sameLayers(a, b))
        changes.append(tr("layers %1").arg(toQt(joined(namesOf(b), ", "))));
    for (const Parameter* row : changedRows(a, b)) {
        const QString label = translated(row->label);
        changes.append(tr("%1: %2").arg(row->layer.empty() ? label : layerLabel(row->layer) + u' ' + label,
                                        valueInWords(*row, b)));
    }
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
    return {result.image().x().extent(), result.image().y().extent()};
}

std::shared_ptr<const Stack> stackOf(const std::shared_ptr<const Maps>& layer, int scale)
{
    return {layer, &(*layer)[scale]};
}

Tile mapTile(const Result& result, int layer, int scale, int plane)
{
    return {.stack = stackOf(result.at(layer).maps, scale),
            .plane = plane,
            .name = mapName(result, layer, scale, plane),
            .target = mapTarget(result, layer, {scale, plane})};
}

Tile inputTile(const Result& result)
{
    return mapTile(result, inputLayer, 0, 0);
}

Tile distanceTile(const Result& result, const MatchedLayer& matched, int unit, const Maps& maps, int band)
{
    Tile tile{.stack = std::make_shared<const Stack>(maps[band]),
              .name = mapName(result, matched.index(), band, unit),
              .target = prototypeTarget(result, matched.index(), unit)};
    if (matched.best(unit).place.band == band)
        tile.boxes.append(matchBox(matched, unit));
    return tile;
}

Tile originTile(const MatchedLayer& matched, int unit, const Tile& glyph)
{
    Stack crop = Stack::image(Origin::thumbnailSide, Origin::thumbnailSide);
    std::ranges::transform(matched.dictionary().originOf(unit)->thumbnail, crop.values().begin(),
                           [](uint8_t grey) { return float(grey) / 255; });
    Tile tile = pictureTile(std::move(crop), glyph.name);
    tile.target = glyph.target;
    return tile;
}

ColorScale distanceScale(const Tile& distances)
{
    return {ColorMap::Nearness, 0, roundedUp(largestOf(distances.stack->values()))};
}

ColorScale spannedDistanceScale(const Tile& distances)
{
    ColorScale scale = distanceScale(distances);
    double least = scale.high;
    for (const double distance : distances.stack->values())
        least = std::fmin(least, distance);
    const double step = scale.high / 100;
    scale.gamma = 2; // Only the best few places are bright.
    scale.low = std::min(step * std::floor(least / step), scale.high / 2);
    return scale;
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

ColorScale responseScale(const Result& result, int layer, int scale)
{
    constexpr size_t sampledInScale = 3000;
    if (result.at(layer).shape.meaning == Planes::Grey)
        return {ColorMap::Grey};
    if (result.at(layer).shape.meaning == Planes::Prototypes)
        return {ColorMap::Magnitude, 0, 1};
    const std::span<const Stack> all = *result.at(layer).beforeQuantization();
    // Most of a film stands still, and would pull the percentile down.
    const float silence = result.at(layer).shape.meaning == Planes::Directions ? 0.003F : 0;
    std::vector<float> responses;
    for (const Stack& maps : scale < 0 ? all : all.subspan(scale, 1)) {
        const std::span<const float> values = maps.values();
        const size_t step = values.size() / (scale < 0 ? sampledInScale / 4 : sampledInScale) | 1;
        for (size_t i = 0; i < values.size(); i += step) {
            if (values[i] > silence)
                responses.push_back(values[i]);
        }
    }
    if (responses.empty())
        return {ColorMap::Magnitude, 0, 1};
    const auto percentile = responses.begin() + std::ssize(responses) * 99 / 100;
    std::ranges::nth_element(responses, percentile);
    constexpr double leastRange = 0.01; // So that next to nothing does not look like a response.
    return {ColorMap::Magnitude, 0, roundedUp(std::max<double>(*percentile, leastRange))};
}

QString rangeRemark()
{
    return tr("up to the 99th percentile");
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

Tile glyphTile(const Result& result, const MatchedLayer& matched, int unit)
{
    const Dictionary& dictionary = matched.dictionary();
    const std::optional<Stack> glyph = glyphOf(result, matched.index(), unit);
    const Shape& under = shapeUnder(result, matched.index());
    const Match& match = matched.best(unit);
    const auto isMotion = [&](int layer) { return result.at(layer).shape.meaning == Planes::Directions; };
    const bool points = std::ranges::any_of(pathTo(result.settings(), matched.index()), isMotion);
    QString name = tr("Prototype %1, %2 × %2").arg(unit).arg(dictionary.sideOf(unit));
    name += " · " + (match.found()
                         ? tr("least distance %1, in band %2").arg(number(match.distance)).arg(match.place.band + 1)
                         : tr("fits nowhere in this image"));
    if (const Origin* origin = dictionary.originOf(unit))
        name += " · " + tr("cut from %1").arg(toQt(dictionary.imageNames[origin->image]));
    return {.stack =
                std::make_shared<const Stack>(glyph ? *glyph : summedOverPlanes(matched.matcher().prototype(unit))),
            .name = name,
            .target = prototypeTarget(result, matched.index(), unit),
            .style = !glyph   ? Tile::Style::Cells
                     : points ? Tile::Style::Arrows
                              : Tile::Style::Bars,
            .retinal = false,
            .hasSpot = under.hasSpot,
            .hasColours = under.hasColours};
}

Tile pictureTile(Stack stack, const QString& name)
{
    return {.stack = std::make_shared<const Stack>(std::move(stack)), .name = name, .retinal = false};
}

QRectF rectOf(const Field& field)
{
    return {QPointF(field.left, field.top), QPointF(field.right, field.bottom)};
}

QRectF matchBox(const MatchedLayer& matched, int unit)
{
    const auto [y, x] = matched.centre(unit);
    const double side = matched.extent(unit);
    return {x - side / 2, y - side / 2, side, side};
}

void markPath(Tile& tile, const Path& path, const Result& result)
{
    const int layer = result.settings().indexOf(toStd(tile.target.group));
    tile.boxes.clear();
    tile.boxesSelect = false;
    for (const Path::Step& step : path.steps) {
        // A unit's own field would hide its place among those above it.
        const bool ownUnderOthers =
            step.layer == layer && sourceOf(result.settings(), layer) == inputLayer && path.steps.size() > 1;
        if (step.layer >= layer && !ownUnderOthers)
            tile.boxes.append(rectOf(step.explanation.field));
    }
}

QString pendingText()
{
    return tr("This is being computed. If you cancelled it, press Run.");
}

} // namespace hmax
