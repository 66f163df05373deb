#include "app/figures/LayerParts.h"

#include "app/figures/Parts.h"
#include "core/layers/LayerKind.h"
#include "widgets/figure/Theme.h"

#include <cmath>

namespace hmax {
namespace {

/// Red, green and blue. A cell is as bright as its strongest angle, and takes the hues of the strong ones.
Stack huesOf(const Stack& maps, int planes, int hues, float brightest)
{
    Stack colors(3, maps.y(), maps.x(), 0);
    std::vector<float> strongest(maps.cells());
    std::vector<float> weights(maps.cells(), 1e-30F);
    for (int angle = 0; angle < planes; ++angle) {
        const QColor hue = hueOf(angle % hues, hues);
        const std::array channels{hue.redF(), hue.greenF(), hue.blueF()};
        const std::span<const float> values = maps.plane(angle);
        for (size_t cell = 0; cell < values.size(); ++cell) {
            const float squared = values[cell] * values[cell];
            const float weight = squared * squared;
            strongest[cell] = std::max(strongest[cell], values[cell]);
            weights[cell] += weight;
            for (int channel = 0; channel < 3; ++channel)
                colors.plane(channel)[cell] += weight * channels[channel];
        }
    }
    for (int channel = 0; channel < 3; ++channel) {
        for (size_t cell = 0; cell < weights.size(); ++cell)
            colors.plane(channel)[cell] *= std::min(strongest[cell], brightest) / weights[cell];
    }
    return colors;
}

/// Magnitudes share one range, up to `largest`.
Block pictureBlock(const Explanation::Picture& picture, const Shape& from, double largest)
{
    using Look = Explanation::Picture::Look;
    const QString caption = translated(picture.caption);
    Tile tile = placed(pictureTile(picture.values, caption), 0, 0, caption);
    tile.boxesSelect = false;
    tile.hasSpot = from.hasSpot;
    tile.hasColours = from.hasColours;
    if (picture.box)
        tile.boxes.append(rectOf(*picture.box));
    ColorScale scale{ColorMap::Magnitude, 0, largest};
    switch (picture.look) {
    case Look::Grey: scale = {ColorMap::Grey}; break;
    case Look::Signed: scale = ColorScale::centred(std::max(1e-12, largestOf(picture.values.values()))); break;
    case Look::Bars: tile.style = Tile::Style::Bars; break;
    case Look::Magnitude: break;
    }
    return {{}, Mosaic{.tiles = {tile}, .scale = scale, .colorBar = false}};
}

} // namespace

LayerRole roleOf(const Settings& settings, int layer)
{
    const LayerSpec& spec = settings.layers[layer];
    if (layer == inputLayer)
        return {tr("The picture"), tr("Retina"),
                tr("HMAX is a model of how the visual cortex recognises objects. Its layers take turns: S layers look "
                   "for patterns, and C layers forgive where those are. Click a layer above to open it.")};
    const bool aboveParts = matchBelow(settings, sourceOf(settings, layer)) >= 0;
    if (spec.find<FilterSettings>())
        return {
            tr("Edges"), tr("V1, simple cells"),
            tr("Each cell weighs a small window of the picture by a striped filter, and so responds to edges at one "
               "angle. There is a cell for every place, size and angle; 0° is upright.")};
    if (spec.find<MotionSettings>())
        return {tr("Motion"), tr("V1, simple cells"),
                tr("Each cell weighs a small window of nine frames by stripes that drift, and so responds to motion "
                   "in one direction and at one speed. Speeds are in pixels a frame.")};
    if (spec.find<PoolSettings>() && settings.layers[sourceOf(settings, layer)].find<MotionSettings>())
        return {tr("Motion, roughly where"), tr("V1, complex cells"),
                tr("Each cell pools its neighbours in the layer below that prefer the same motion. The map is "
                   "coarser, and no longer depends on where exactly the stripes lie.")};
    if (spec.find<PoolSettings>())
        return {aboveParts ? tr("Parts, roughly where") : tr("Edges, roughly where"),
                aboveParts ? tr("V4") : tr("V1, complex cells"),
                tr("Each cell pools its neighbours in the layer below, over nearby places and a band of two sizes. The "
                   "map is "
                   "coarser, and changes little when the picture shifts.")};
    if (spec.find<MatchSettings>())
        return {aboveParts ? tr("Larger parts") : tr("Parts"),
                aboveParts              ? tr("Posterior IT")
                : settings.seesMotion() ? tr("MT")
                                        : tr("V2 and V4"),
                tr("A prototype is a patch of the layer below, remembered from another picture. Each cell measures how "
                   "far one place is from one prototype. The brightest places match best.")};
    if (spec.find<GlobalPoolSettings>())
        return {tr("Parts, anywhere"), settings.seesMotion() ? tr("MST") : tr("Inferior temporal (IT)"),
                tr("For each prototype, one cell keeps its best match in the whole picture. These numbers say what is "
                   "there and no longer where. A classifier reads them.")};
    return {translated(spec.kind->title), {}, {}};
}

Mosaic portraitOf(const Result& result, int layer, const Selection& selection)
{
    const Shape& shape = result.at(layer).shape;
    const int scale = layer == inputLayer ? 0 : scaleIn(result, layer, selection);
    Tile tile = mapTile(result, layer, scale, planeIn(result, layer, selection));
    Mosaic mosaic{
        .scale = responseScale(result, layer, scale), .frame = retinaOf(result), .colorBar = layer != inputLayer};
    if (shape.meaning == Planes::Angles || shape.meaning == Planes::Directions) {
        mosaic.huesPoint = shape.meaning == Planes::Directions;
        mosaic.hueKey = mosaic.huesPoint ? shape.directions() : shape.angles();
        const auto brightest = float(1.25 * mosaic.scale.high); // Beyond that, every hue would turn white.
        tile.stack = std::make_shared<const Stack>(huesOf(*tile.stack, shape.angles(), mosaic.hueKey, brightest));
        tile.plane = 0;
        tile.style = Tile::Style::Colors;
        tile.name = scaleName(result, layer, scale);
        mosaic.scale.high *= 0.8; // No hue is as bright as white.
    }
    mosaic.tiles = {tile};
    return mosaic;
}

std::vector<int> unitsToShow(const Scene& scene, const MatchedLayer& matched, size_t count)
{
    std::vector<int> units;
    if (matched.index() == selectedMatch(scene.selection, scene.result))
        units.push_back(scene.selection.unit);
    std::vector<std::vector<int>> rankings(matched.dictionary().sets.size());
    for (const int unit : unitsByUnusualness(scene, matched)) {
        if ((matched.best(unit).found() || units.empty()) && std::ranges::count(units, unit) == 0)
            rankings[matched.dictionary().locate(unit).set].push_back(unit);
    }
    for (size_t rank = 0; rank < count; ++rank) {
        for (const std::vector<int>& ranking : rankings) {
            if (rank < ranking.size() && units.size() < count)
                units.push_back(ranking[rank]);
        }
    }
    return units;
}

Tile nearestBandTile(const Scene& scene, const MatchedLayer& matched, int unit, const Maps& maps)
{
    const Match& match = matched.best(unit);
    const int band = match.found() ? match.place.band : scaleIn(scene.result, matched.index(), scene.selection);
    return distanceTile(scene.result, matched, unit, maps, band);
}

Block valuesBlock(const Result& result, const Selection& selection, int pool)
{
    const MatchedLayer matched(result, pool);
    const std::vector<float>& all = result.at(pool).values;
    const std::span<const float> values = std::span(all).first(matched.dictionary().count());
    Plot plot{{tr("prototype"), -0.5, double(values.size()) - 0.5, false, true},
              axisFor(quantityLabel(result, pool), values)};
    plot.target = prototypeTarget(result, matched.index(), 0);
    plot.pickPoints = true;
    Series& points = plot.series.emplace_back(Series{Series::Style::Points});
    for (size_t unit = 0; unit < values.size(); ++unit)
        points.add(double(unit), values[unit]);
    if (matched.index() == selectedMatch(selection, result))
        plot.series.push_back({Series::Style::Ring, Highlight, {}, {double(selection.unit)}, {values[selection.unit]}});
    QStringList sides;
    int first = 0;
    for (const PrototypeSet& set : matched.dictionary().sets) {
        if (first > 0)
            plot.rules.push_back({first - 0.5, Faint, true});
        first += set.count();
        sides.append(QString::number(set.side));
    }
    QStringList title{layerLabel(result, pool), tr("prototypes of sides %1").arg(sides.join(", "))};
    if (values.size() < all.size())
        title.insert(1, tr("the first of %1 regions").arg(all.size() / values.size()));
    if (const auto unknowns = std::ranges::count_if(values, [](float value) { return std::isnan(value); }))
        title.insert(1, tr("%1 fit nowhere").arg(unknowns));
    for (const Matcher::PcaSummary& pca : matched.matcher().pcaSummary())
        title.append(tr("%1: K = %2, %3%").arg(pca.side).arg(pca.components).arg(number(pca.varianceKept)));
    return {titled(title), plot};
}

Block picturesOf(const Explanation& unit, const Shape& from)
{
    double largest = 1e-6;
    for (const Explanation::Picture& picture : unit.pictures)
        largest = std::max(largest, largestOf(picture.values.values()));
    Block pictures = Block::row({}, Block::natural);
    pictures.tight = true;
    for (const Explanation::Picture& picture : unit.pictures)
        pictures.children.push_back(pictureBlock(picture, from, largest));
    return pictures;
}

} // namespace hmax
