#include "app/figures/LayerParts.h"
#include "app/figures/Parts.h"
#include "app/figures/SpikesFigure.h"
#include "app/figures/Views.h"
#include "core/analysis/Glyph.h"
#include "widgets/Translation.h"
#include "widgets/figure/Surface.h"

#include <cmath>
#include <numbers>

namespace hmax {
namespace {

class InspectorFigure {
public:
    explicit InspectorFigure(const Scene& scene)
        : m_result(scene.result), m_path(tracePath(scene.result, chosenUnit(scene.selection, scene.result)))
    {
    }

    const Path& path() const { return m_path; }
    size_t stepCount() const { return m_path.steps.size(); }

    /// From the pixels upward.
    std::vector<Block> blocks(bool withMaps) const
    {
        std::vector<Block> blocks{input(withMaps)};
        for (auto step = m_path.steps.rbegin(); step != m_path.steps.rend(); ++step)
            blocks.push_back(blockOf(*step, withMaps).named(layerName(m_result, step->layer)));
        if (m_path.steps.empty())
            blocks.push_back(
                {tr("Nothing to follow"), Note{tr("This map is empty, or this prototype fits nowhere in the image.")}});
        return blocks;
    }

private:
    Block input(bool withMaps) const
    {
        Tile tile = inputTile(m_result);
        markPath(tile, m_path, m_result);
        const int first = m_path.steps.empty() ? inputLayer : m_path.steps.back().layer;
        const bool withStrokes = m_result.at(first).shape.meaning == Planes::Angles && !m_path.winners.empty() &&
                                 sourceOf(m_result.settings(), first) == inputLayer;
        for (const Cell& winner : withStrokes ? m_path.winners : std::vector<Cell>()) {
            const Stack& maps = m_result.maps(first)[winner.scale];
            const int angles = m_result.at(first).shape.angles();
            if (winner.plane >= angles)
                continue;
            const double theta = std::numbers::pi * winner.plane / angles;
            const QPointF centre(maps.x().centre(winner.x), maps.y().centre(winner.y));
            const QPointF half = QPointF(std::sin(theta), std::cos(theta)) * 2.5 * maps.x().spacing;
            tile.strokes.append({centre - half, centre + half});
        }
        const QString remark =
            withStrokes ? tr("strokes: the %1 winners").arg(layerLabel(m_result, first)) : tr("what the unit sees");
        return {titled({tr("Pixels"), remark}),
                Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_result), .colorBar = false},
                withMaps ? 0.7 : Block::natural};
    }

    /// What the global pool above a match makes of the prototype.
    QString pooledText(const Path::Step& step) const
    {
        const MatchedLayer matched(m_result, step.layer);
        if (matched.pool() < 0)
            return tr("Its response is exp(−distance) = %1.").arg(number(std::exp(-step.explanation.value), 4));
        const int unit = step.cell.plane;
        const Match& best = matched.best(unit);
        const int before = overhang(matched.dictionary().sideOf(unit), matched.matcher().settings().border);
        const QString pool = layerLabel(m_result, matched.pool());
        if (best.place != WindowPlace{step.cell.scale, step.cell.y - before, step.cell.x - before})
            return tr("%1 keeps the least over all places: %2.").arg(pool, number(best.distance, 4));
        return tr("No place is nearer, so %1 = %2 (%3).")
            .arg(pool, number(m_result.at(matched.pool()).values[unit], 4), quantityLabel(m_result, matched.pool()));
    }

    Mosaic mapOf(const Path::Step& step) const
    {
        Tile tile;
        ColorScale scale;
        if (formOf(m_result.settings(), step.layer) == Form::Matches) {
            const MatchedLayer matched(m_result, step.layer);
            const Maps maps = std::move(matched.distanceMaps({&step.cell.plane, 1}).front());
            tile = distanceTile(m_result, matched, step.cell.plane, maps, step.cell.scale);
            scale = distanceScale(tile);
        } else {
            tile = mapTile(m_result, step.layer, step.cell.scale, step.cell.plane);
            scale = responseScale(m_result, step.layer);
        }
        markPath(tile, m_path, m_result);
        return {.tiles = {tile}, .scale = scale, .frame = retinaOf(m_result)};
    }

    Block blockOf(const Path::Step& step, bool withMap) const
    {
        const Explanation& unit = step.explanation;
        QStringList lines;
        for (const Text& line : unit.lines)
            lines.append(translated(line));
        if (formOf(m_result.settings(), step.layer) == Form::Matches)
            lines.append(pooledText(step));

        Block block = Block::column({}, unit.pictures.size() < 3 ? 0.8 : 1);
        block.title = titled({mapName(m_result, step.layer, step.cell.scale, step.cell.plane),
                              tr("row %1, column %2").arg(step.cell.y).arg(step.cell.x)});
        if (withMap)
            block.children.push_back({{}, mapOf(step), Block::natural});
        if (!unit.pictures.empty())
            block.children.push_back(picturesOf(unit, shapeUnder(m_result, step.layer)));
        block.children.push_back({{}, Note{lines.join(u'\n')}, Block::natural});
        return block;
    }

    const Result& m_result;
    Path m_path;
};

} // namespace

Block inspectorFigure(const Scene& scene, QSizeF room)
{
    constexpr double leastStepWidth = 165;
    const InspectorFigure parts(scene);
    if (std::optional<Block> spikes = spikesFigure(scene, parts.path(), room))
        return std::move(*spikes);
    const size_t count = parts.stepCount() + 1;
    const bool wide = room.width() > 1.7 * room.height();
    if (wide && (count <= 4 || room.width() >= leastStepWidth * double(count)))
        return Block::row(parts.blocks(room.height() >= 340));
    const size_t columns = room.width() < 600 || count <= 4 ? 2 : 3;
    std::vector<Block> blocks = parts.blocks(false);
    Block rows = Block::column({});
    for (size_t i = 0; i < blocks.size(); ++i) {
        if (i % columns == 0)
            rows.children.push_back(Block::row({}));
        blocks[i].weight = columns == 2 && i % 2 == 0 ? 0.75 : 1;
        rows.children.back().children.push_back(std::move(blocks[i]));
    }
    return rows;
}

View inspectorView()
{
    return {.name = "inspector",
            .title = Text("Inspector"),
            .draw = inspectorFigure,
            .explanation =
                Text("The arithmetic of the unit that you clicked, and of the units below that drive it most. S1 = |Σ "
                     "g x| ÷ ‖x‖, C1 = max S1, S2 = Σ (x − p)², C2 = min S2. Point at a cell to read its number."),
            .exportAspect = 2.1,
            .narrowHeight = 400,
            .place = View::Place::Alone};
}

} // namespace hmax
