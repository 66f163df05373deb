#include "app/figures/LayerParts.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Glyph.h"
#include "core/input/Film.h"

#include <cmath>

namespace hmax {
namespace {

/// Where a layer that is being played has got to. Its window crosses the map in so many strips.
struct Playhead {
    static constexpr int strips = 8;

    explicit Playhead(double share)
        : strip(std::min(strips - 1, int(share * strips))), x(std::min(1.0, share * strips - strip))
    {
    }

    double y() const { return (strip + 0.5) / strips; }

    int strip;
    double x; ///< As a share of the retina.
};

/// With the cells that the window has not reached unknown.
std::shared_ptr<const Stack> filledUpTo(const Playhead& head, Stack maps, QSizeF retina)
{
    for (int y = 0; y < maps.rows(); ++y) {
        const int strip =
            std::clamp(int((maps.y().centre(y) / retina.height() + 0.5) * Playhead::strips), 0, Playhead::strips - 1);
        const int reached = std::clamp(maps.x().cellAt((head.x - 0.5) * retina.width()) + 1, 0, maps.cols());
        const int filled = strip < head.strip ? maps.cols() : strip == head.strip ? reached : 0;
        for (int plane = 0; plane < maps.planes(); ++plane)
            std::fill(maps.row(plane, y) + filled, maps.row(plane, y) + maps.cols(), unknown);
    }
    return std::make_shared<const Stack>(std::move(maps));
}

/// One layer: what it reads, what it gives, and one unit's arithmetic.
class LayerFigure {
public:
    explicit LayerFigure(const Scene& scene)
        : m_scene(scene), m_result(scene.result), m_selection(scene.selection),
          m_choice(chosenUnit(m_selection, m_result)), m_layer(m_choice.layer),
          m_form(formOf(scene.settings(), m_layer))
    {
        if (m_selection.played >= 0 && m_form == Form::Values) {
            const int count = m_result.network.dictionaryOf(m_layer).count();
            m_choice.plane = m_selection.unit = std::min(count - 1, int(std::pow(count + 1.0, m_selection.played)) - 1);
        } else if (m_selection.played >= 0 && m_layer != inputLayer) {
            m_playhead.emplace(m_selection.played);
            m_choice.y = m_playhead->y();
            m_choice.x = m_playhead->x;
            m_choice.atBestMatch = false;
        }
        m_path = tracePath(m_result, m_choice);
    }

    bool isInput() const { return m_layer == inputLayer; }
    bool givesValues() const { return m_form == Form::Values; }

    Block words(double textScale) const
    {
        const LayerRole role = roleOf(m_scene.settings(), m_layer);
        return {.title = titled({tr("%1: %2").arg(layerLabel(m_result, m_layer), role.role), role.area}),
                .content = Note{role.explanation},
                .weight = Block::natural,
                .textScale = textScale};
    }

    /// The layer below, with the unit's window on it.
    Block source(double weight) const
    {
        const int below = sourceOf(m_scene.settings(), m_layer);
        if (formOf(m_scene.settings(), below) == Form::Matches)
            return distances(MatchedLayer(m_result, below), weight, false);
        Selection shown = m_selection;
        const Path::Step* step = m_path.in(below);
        if (step && below != inputLayer)
            shown.scale = m_result.at(below).shape.scales[step->cell.scale].firstFilter;
        Mosaic mosaic = portraitOf(m_result, below, shown);
        mosaic.colorBar = false;
        mosaic.hueKey = 0;
        Tile& tile = mosaic.tiles.front();
        tile.target = ownTarget();
        if (below == inputLayer)
            playClip(tile);
        if (!m_path.steps.empty())
            tile.boxes = {rectOf(m_path.steps.front().explanation.field)};
        return Block{titled({tr("From %1").arg(tile.name), hintMark + tr("click a place")}), mosaic, weight}.named(
            "source");
    }

    Block main(double weight) const
    {
        if (m_form == Form::Matches)
            return distances(MatchedLayer(m_result, m_layer), weight, true).named("main");
        if (m_form == Form::Values)
            return values(weight).named("main");
        Mosaic mosaic = portraitOf(m_result, m_layer, m_selection);
        Tile& tile = mosaic.tiles.front();
        play(tile);
        QString remark = mosaic.huesPoint ? tr("hue: direction") : mosaic.hueKey > 0 ? tr("hue: angle") : QString();
        if (isInput()) {
            playClip(tile);
            remark = QString("%1 × %2").arg(tile.stack->cols()).arg(tile.stack->rows());
        }
        return Block{titled({tile.name, remark}), mosaic, weight}.named("main");
    }

    /// Each angle alone, or other prototypes, in a grid of so many columns for four of them.
    Block others(int columnsForFour, double weight) const
    {
        const Shape& shape = m_result.at(m_layer).shape;
        Block block = shape.meaning == Planes::Prototypes ? prototypes() : planes();
        std::vector<Tile>& tiles = std::get<Mosaic>(block.content).tiles;
        int columns = int(std::ceil(columnsForFour * std::sqrt(double(tiles.size()) / 4) - 0.01));
        if (shape.meaning == Planes::Directions && columnsForFour == 2)
            columns = shape.directions();
        if (shape.meaning == Planes::Prototypes)
            columns += columns % 2; // Each stands beside its origin.
        for (int i = 0; i < int(tiles.size()); ++i)
            std::tie(tiles[i].row, tiles[i].column) = std::pair(i / columns, i % columns);
        block.weight = weight;
        return std::move(block).named("others");
    }

    Block arithmetic(double textScale) const
    {
        if (m_path.steps.empty())
            return {{}, Note{tr("This map is empty, or this prototype fits nowhere in the image.")}};
        const Explanation& unit = m_path.steps.front().explanation;
        QStringList lines;
        for (const Text& line : unit.lines)
            lines.append(translated(line));
        const Block pictures = picturesOf(unit, shapeUnder(m_result, m_path.steps.front().layer));
        const Block sums{.content = Note{lines.join(u'\n')}, .weight = Block::natural, .textScale = textScale};
        Block block = Block::column({pictures, sums});
        block.title = tr("The boxed cell");
        block.tight = true;
        return std::move(block).named("arithmetic");
    }

private:
    /// So that a click moves the unit, and opens no other layer.
    Target ownTarget() const
    {
        if (m_form == Form::Stored)
            return mapTarget(m_result, m_layer, {m_choice.scale, m_choice.plane});
        return prototypeTarget(m_result, m_layer, m_selection.unit);
    }

    /// A stimulus or a bundled photograph is seen to drift. A video moves by itself.
    void playClip(Tile& input) const
    {
        const std::shared_ptr<const Stack>& clip = m_result.at(inputLayer).clip;
        if (!clip || (!m_scene.settings().stimulus.isDrawn() && !m_result.picture->film()->isDrift))
            return;
        input.stack = clip;
        input.plane = clipLength / 2;
        input.plays = true;
    }

    void play(Tile& tile) const
    {
        if (!m_playhead)
            return;
        tile.stack = filledUpTo(*m_playhead, *tile.stack, retinaOf(m_result));
        tile.boxes.clear();
    }

    Block distances(const MatchedLayer& matched, double weight, bool isOwn) const
    {
        const int unit = m_selection.unit;
        Tile tile = nearestBandTile(m_scene, matched, unit, matched.distanceMaps({&unit, 1}).front());
        const ColorScale scale = spannedDistanceScale(tile);
        tile.target = ownTarget();
        if (isOwn)
            play(tile);
        return {titled({isOwn ? tile.name : tr("From %1").arg(tile.name), tr("distance")}),
                Mosaic{.tiles = {tile}, .scale = scale, .frame = retinaOf(m_result), .colorBar = isOwn}, weight};
    }

    Block values(double weight) const
    {
        Block block = valuesBlock(m_result, m_selection, m_layer);
        Plot& plot = std::get<Plot>(block.content);
        plot.target.group = layerName(m_result, m_layer);
        const bool isSimilarity = m_scene.settings().of<GlobalPoolSettings>(m_layer).output == UnitOutput::Similarity;
        plot.y.label =
            (isSimilarity ? tr("%1: high is a good match") : tr("%1: low is a good match")).arg(plot.y.label);
        if (m_selection.played >= 0) {
            plot.series.front().x.resize(m_selection.unit + 1);
            plot.series.front().y.resize(m_selection.unit + 1);
        }
        block.weight = weight;
        return block;
    }

    Block planes() const
    {
        const Shape& shape = m_result.at(m_layer).shape;
        Mosaic mosaic{.scale = responseScale(m_result, m_layer, m_choice.scale), .frame = retinaOf(m_result)};
        for (int plane = 0; plane < shape.planes; ++plane) {
            Tile& tile = mosaic.tiles.emplace_back(mapTile(m_result, m_layer, m_choice.scale, plane));
            tile.caption = planeLabel(shape, plane);
            tile.selected = plane == m_choice.plane;
            play(tile);
        }
        return {titled({shape.meaning == Planes::Directions ? tr("Each direction and speed") : tr("Each angle"),
                        rangeRemark()}),
                mosaic};
    }

    Block prototypes() const
    {
        const MatchedLayer matched(m_result, matchBelow(m_scene.settings(), m_layer));
        const bool withOrigins = matched.dictionary().originOf(0) != nullptr;
        Mosaic mosaic{.scale = {ColorMap::Grey}, .colorBar = false};
        for (const int unit : unitsToShow(m_scene, matched, withOrigins ? 5 : 9)) {
            Tile glyph = glyphTile(m_result, matched, unit);
            glyph.caption = QString("#%1").arg(unit);
            glyph.selected = unit == m_selection.unit;
            glyph.target.group = layerName(m_result, m_layer);
            mosaic.tiles.push_back(glyph);
            if (withOrigins)
                mosaic.tiles.emplace_back(originTile(matched, unit, glyph)).caption = tr("cut from");
        }
        return {titled({tr("Prototypes"), hintMark + tr("click one")}), mosaic};
    }

    const Scene& m_scene;
    const Result& m_result;
    Selection m_selection;
    UnitChoice m_choice;
    int m_layer;
    Form m_form;
    std::optional<Playhead> m_playhead;
    Path m_path;
};

/// The picture, beside what the next layers make of it.
Block inputFigure(const LayerFigure& parts, const Scene& scene, double textScale)
{
    Block pictures = Block::row({parts.main(1)});
    for (const int layer : pathTo(scene.settings(), sourceOf(scene.settings(), scene.matched().index()))) {
        const Mosaic portrait = portraitOf(scene.result, layer, scene.selection);
        if (layer != inputLayer && pictures.children.size() < 3)
            pictures.children.push_back(
                {titled({layerLabel(scene.result, layer), roleOf(scene.settings(), layer).role}), portrait});
    }
    return Block::column({parts.words(textScale), pictures});
}

Block layerFigure(const Scene& scene, QSizeF room)
{
    constexpr double natural = Block::natural;
    const LayerFigure parts(scene);
    const double textScale = std::clamp(std::min(room.width() / 850, room.height() / 290), 1.0, 1.45);
    if (parts.isInput())
        return inputFigure(parts, scene, textScale * 1.15);
    const Block words = parts.words(textScale);
    const Block arithmetic = parts.arithmetic(std::max(1.0, textScale / 1.25));
    if (room.width() < 600)
        return Block::column(
            {words, Block::row({parts.source(1), parts.main(1.1)}, 1.3), parts.others(4, 0.8), arithmetic});
    if (room.width() > 2.9 * room.height() && parts.givesValues())
        return Block::row({Block::column({words, arithmetic}, 1), parts.source(natural), parts.main(1.5)});
    if (room.width() > 2.9 * room.height())
        return Block::row({Block::column({words, arithmetic}, 1.5), parts.source(natural), parts.main(natural),
                           parts.others(2, natural)});
    const Block side = Block::column({words, parts.source(1.3), arithmetic}, 1.7);
    if (parts.givesValues() || room.width() < 1.55 * room.height())
        return Block::row({side, Block::column({parts.main(3), parts.others(6, 1)}, 3.6)});
    return Block::row({side, parts.main(natural), parts.others(1, natural)});
}

} // namespace

View layerView()
{
    return {.name = "layer",
            .title = Text("One layer"),
            .draw = layerFigure,
            .explanation = Text("The layer that is chosen in the diagram above: what it reads, what it gives, and the "
                                "arithmetic of one of its cells. Play moves that cell across the picture."),
            .exportAspect = 1.8,
            .narrowHeight = 520,
            .place = View::Place::Tab,
            .needs = {.calibration = true}};
}

} // namespace hmax
