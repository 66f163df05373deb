#include "app/figures/LayerParts.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/network/Presets.h"
#include "widgets/figure/Surface.h"

#include <algorithm>

namespace hmax {
namespace {

class LayersFigure {
public:
    LayersFigure(const Scene& scene, size_t unitCount)
        : m_result(scene.result), m_selection(scene.selection), m_selectedMatch(selectedMatch(m_selection, m_result)),
          m_path(m_selection.inspecting ? tracePath(m_result, chosenUnit(m_selection, m_result)) : Path())
    {
        for (const int layer : scene.settings().layersWith<MatchSettings>()) {
            const MatchedLayer matched(m_result, layer);
            Shown& shown = m_shown[layer];
            shown.units = unitsToShow(scene, matched, unitCount);
            const std::vector<Maps> maps = matched.distanceMaps(shown.units);
            for (size_t i = 0; i < maps.size(); ++i)
                shown.maps.push_back(nearestBandTile(scene, matched, shown.units[i], maps[i]));
        }
    }

    Block input(double weight) const
    {
        Tile tile = inputTile(m_result);
        tile.boxes = selectedDistances().boxes;
        markIfOnPath(tile);
        const Stack& image = *tile.stack;
        return Block{titled({tr("Input"), QString("%1 × %2").arg(image.cols()).arg(image.rows())}),
                     Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_result), .colorBar = false},
                     weight}
            .named("input");
    }

    Block enlarged(double weight) const
    {
        const UnitChoice choice = chosenUnit(m_selection, m_result);
        const bool stored = formOf(m_result.settings(), choice.layer) == Form::Stored;
        Tile tile = stored ? mapTile(m_result, choice.layer, choice.scale, choice.plane) : selectedDistances();
        const ColorScale scale = stored ? responseScale(m_result, choice.layer, choice.scale) : distanceScale(tile);
        markIfOnPath(tile);
        return Block{tile.name, Mosaic{.tiles = {tile}, .scale = scale, .frame = retinaOf(m_result)}, weight}.named(
            "enlarged");
    }

    /// A plot takes the weight. Maps take the room that their shape asks for.
    Block layer(int index, double plotWeight = 1.3) const
    {
        if (m_result.at(index).shape.meaning == Planes::Directions)
            return directions(index).named(layerName(m_result, index));
        const Form form = formOf(m_result.settings(), index);
        Block block = form == Form::Stored    ? stored(index)
                      : form == Form::Matches ? matches(index)
                                              : valuesBlock(m_result, m_selection, index);
        block.weight = form == Form::Values ? plotWeight : Block::natural;
        return std::move(block).named(layerName(m_result, index));
    }

private:
    /// Some prototypes of a match, each with its distances in the band of its best match.
    struct Shown {
        std::vector<int> units;
        std::vector<Tile> maps;
    };

    const Tile& selectedDistances() const { return m_shown.at(m_selectedMatch).maps.front(); }

    void markIfOnPath(Tile& tile) const
    {
        const int layer = m_result.settings().indexOf(toStd(tile.target.group));
        const Path::Step* step = m_path.in(layer);
        const bool holdsStep =
            step && (tile.target.kind == Prototype || tile.target == mapTarget(m_result, layer, step->cell));
        if (holdsStep || (layer == inputLayer && !m_path.steps.empty()))
            markPath(tile, m_path, m_result);
    }

    /// Of a layer with one plane a prototype, those that its match shows.
    std::vector<int> planesToShow(int layer) const
    {
        const Shape& shape = m_result.at(layer).shape;
        std::vector<int> planes;
        if (shape.meaning == Planes::Prototypes)
            planes = m_shown.at(matchBelow(m_result.settings(), layer)).units;
        for (int plane = 0; shape.meaning != Planes::Prototypes && plane < shape.planes; ++plane)
            planes.push_back(plane);
        std::erase_if(planes, [&](int plane) { return plane >= shape.planes; });
        return planes;
    }

    /// All directions in one picture, beside each of them alone.
    Block directions(int layer) const
    {
        const Shape& shape = m_result.at(layer).shape;
        const int scale = scaleIn(m_result, layer, m_selection);
        Mosaic mosaic{.scale = responseScale(m_result, layer, scale), .frame = retinaOf(m_result)};
        for (int plane = 0; plane < shape.planes; ++plane) {
            Tile tile =
                placed(mapTile(m_result, layer, scale, plane), plane / shape.directions(), plane % shape.directions());
            tile.selected = plane == planeIn(m_result, layer, m_selection);
            markIfOnPath(tile);
            mosaic.tiles.push_back(tile);
        }
        for (int direction = 0; direction < shape.directions(); ++direction)
            mosaic.columnLabels.append(directionLabel(direction, shape.directions()));
        for (const int speed : shape.speeds)
            mosaic.rowLabels.append(QString::number(speed));
        return Block::row({{titled({scaleName(m_result, layer, scale), tr("hue: direction")}),
                            portraitOf(m_result, layer, m_selection)},
                           {titled({tr("Each direction and speed"), rangeRemark()}), mosaic, 1.9}});
    }

    Block stored(int layer) const
    {
        const Shape& shape = m_result.at(layer).shape;
        const std::vector<int> planes = planesToShow(layer);
        const bool followsSelection =
            shape.meaning != Planes::Prototypes || matchBelow(m_result.settings(), layer) == m_selectedMatch;
        const int selectedScale = followsSelection ? scaleIn(m_result, layer, m_selection) : -1;
        const int selectedPlane = planeIn(m_result, layer, m_selection);
        const bool bySize = shape.scales.front().filterSide > 1 && !shape.pyramid;
        Mosaic mosaic{.scale = responseScale(m_result, layer), .frame = retinaOf(m_result), .mayTranspose = true};
        for (const int plane : planes)
            mosaic.rowLabels.append(planeLabel(shape, plane));
        for (int scale = 0; scale < int(shape.scales.size()); ++scale) {
            mosaic.columnLabels.append(QString::number(bySize ? shape.scales[scale].filterSide : scale + 1));
            for (int row = 0; row < int(planes.size()); ++row) {
                Tile& tile =
                    mosaic.tiles.emplace_back(placed(mapTile(m_result, layer, scale, planes[row]), row, scale));
                tile.selected = scale == selectedScale && planes[row] == selectedPlane;
                markIfOnPath(tile);
            }
        }
        QString order = shape.meaning == Planes::Prototypes ? tr("by band and prototype") : tr("by band and angle");
        if (shape.scales.front().filterSide > 1)
            order = bySize ? tr("by filter size and angle") : tr("by pyramid level and angle");
        return {titled({layerLabel(m_result, layer), order, rangeRemark()}), mosaic};
    }

    Block matches(int layer) const
    {
        const MatchedLayer matched(m_result, layer);
        const Shown& shown = m_shown.at(layer);
        Mosaic mosaic{.scale = {ColorMap::Nearness}, .frame = retinaOf(m_result)};
        for (int i = 0; i < int(shown.units.size()); ++i) {
            Tile& glyph = mosaic.tiles.emplace_back(placed(glyphTile(m_result, matched, shown.units[i]), 0, i));
            glyph.selected = i == 0 && layer == m_selectedMatch;
            Tile& map = mosaic.tiles.emplace_back(placed(shown.maps[i], 1, i));
            map.gain = 1 / std::max(1e-30, largestOf(map.stack->values()));
            mosaic.columnLabels.append(QString("#%1").arg(shown.units[i]));
        }
        const QString which = layer == m_selectedMatch ? tr("selected and best prototypes") : tr("best prototypes");
        return {titled({layerLabel(m_result, layer), which, tr("distance ÷ each map's largest")}), mosaic};
    }

    const Result& m_result;
    const Selection& m_selection;
    int m_selectedMatch;
    Path m_path;
    std::map<int, Shown> m_shown;
};

/// Four layers are few enough to be arranged for the shape of the room.
Block chainFigure(const LayersFigure& parts, int planes, QSizeF room)
{
    constexpr double natural = Block::natural;
    const Block filter = parts.layer(chain::filter);
    const Block pool = parts.layer(chain::pool);
    const Block match = parts.layer(chain::match);
    if (planes > 8 && room.width() > 1.2 * room.height()) // The maps need the whole height.
        return Block::row({Block::column({parts.input(1), parts.enlarged(1)}, 0.8), filter, pool,
                           Block::column({match, parts.layer(chain::globalPool, 1)}, 1.4)});
    const Block features = parts.layer(chain::globalPool);
    if (room.width() > 2.6 * room.height())
        return Block::column({Block::row({parts.input(natural), filter, parts.enlarged(natural)}, 1.17),
                              Block::row({pool, match, features})});
    // In reading order, which is the order of the layers.
    Block filterBlock = filter;
    filterBlock.weight = 3.6;
    const Block first = Block::row({Block::column({parts.input(1), parts.enlarged(1)}, 0.8), filterBlock}, 1.15);
    if (room.width() > 1.5 * room.height())
        return Block::column({first, Block::row({pool, match, features})});
    return Block::column({Block::row({parts.input(natural), parts.enlarged(natural)}), filter,
                          Block::row({pool, match}), Block::row({features}, 0.8)});
}

Block motionFigure(const LayersFigure& parts, QSizeF room)
{
    Block filter = parts.layer(chain::filter);
    Block pool = parts.layer(chain::pool);
    const Block match = parts.layer(chain::match);
    const Block features = parts.layer(chain::globalPool);
    filter.weight = pool.weight = 3;
    if (room.width() > 1.9 * room.height())
        return Block::column(
            {Block::row({parts.input(1), filter, parts.enlarged(1.1)}), Block::row({pool, match, features})});
    return Block::column(
        {Block::row({parts.input(1), parts.enlarged(1)}, 3), filter, pool, Block::row({match, features}, 3)});
}

/// The layers before the first match share a row with the picture, and each pathway then gets one of its own. In a
/// low room, the first pathway joins the picture's row.
Block pathwaysFigure(const LayersFigure& parts, const Settings& settings, QSizeF room)
{
    const bool low = room.width() > 2.8 * room.height();
    const size_t mostInRow = low ? 6 : room.width() < 600 ? 2 : 4;
    const int firstMatch = settings.layersWith<MatchSettings>().front();
    Block rows = Block::column({Block::row({parts.input(Block::natural), parts.enlarged(Block::natural)})});
    for (int layer = 1; layer < int(settings.layers.size()); ++layer) {
        const bool beginsPathway = sourceOf(settings, layer) != layer - 1 || (layer == firstMatch && !low);
        if (beginsPathway || rows.children.back().children.size() == mostInRow)
            rows.children.push_back(Block::row({}));
        rows.children.back().children.push_back(parts.layer(layer));
    }
    // A crowded row is only as high as its maps, which leaves the rest to the others.
    for (Block& row : rows.children)
        row.weight = room.width() < 2 * room.height() && row.children.size() >= 4 ? 0.65 : 1;
    return rows;
}

} // namespace

Block layersFigure(const Scene& scene, QSizeF room)
{
    const Settings& settings = scene.settings();
    if (sameLayers(settings, preset("motion").settings))
        return motionFigure(LayersFigure(scene, room.width() < 600 ? 3 : 4), room);
    if (!isPlainChain(settings))
        return pathwaysFigure(LayersFigure(scene, room.width() < 1200 ? 3 : 4), settings, room);
    const LayersFigure parts(scene, room.width() < 600 ? 3 : 5);
    return chainFigure(parts, scene.result.at(chain::filter).shape.planes, room);
}

View layersView()
{
    return {.name = "layers",
            .title = Text("All layers"),
            .draw = layersFigure,
            .explanation =
                Text("One image on its way through the model. S1 filters it: |Σ g x| ÷ ‖x‖ for each Gabor filter g. C1 "
                     "takes the maximum of S1 over nearby positions and two sizes. S2 is the distance Σ (x − p)² from "
                     "C1 to each prototype p. C2 keeps each prototype's least distance, wherever it was found."),
            .exportAspect = 1.15,
            .narrowHeight = 480,
            .place = View::Place::Tab,
            .needs = {.calibration = true}};
}

} // namespace hmax
