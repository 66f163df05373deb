#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "widgets/figure/Surface.h"

#include <algorithm>

namespace hmax {
namespace {

/// The selected unit, then the one of each size that matches most unusually well, then the runners-up.
std::vector<int> unitsToShow(const Scene& scene, size_t count)
{
    const Dictionary& dictionary = *scene.result.network.dictionary;
    std::vector<std::vector<int>> rankings(dictionary.sets.size());
    for (const int unit : unitsByUnusualness(scene)) {
        if (scene.result.matches->units[unit].found() && unit != scene.selection.unit)
            rankings[dictionary.locate(unit).set].push_back(unit);
    }
    std::vector<int> units{scene.selection.unit};
    for (size_t rank = 0; rank < count; ++rank) {
        for (const std::vector<int>& ranking : rankings) {
            if (rank < ranking.size() && units.size() < count)
                units.push_back(ranking[rank]);
        }
    }
    return units;
}

class LayersFigure {
public:
    LayersFigure(const Scene& scene, size_t unitCount)
        : m_scene(scene), m_result(scene.result), m_selection(scene.selection),
          m_responses(responseScale(scene.result)), m_band(bandOfScale(scene.result, scene.selection.scale)),
          m_units(unitsToShow(scene, unitCount)),
          m_path(m_selection.inspecting ? tracePath(m_result, chosenUnit(m_selection, m_result)) : Path())
    {
        const std::vector<Maps> maps = m_result.s2Maps(m_units);
        for (size_t i = 0; i < m_units.size(); ++i) {
            const Match& match = m_result.matches->units[m_units[i]];
            m_s2.push_back(s2Tile(m_result, m_units[i], maps[i], match.found() ? match.place.band : m_band));
        }
    }

    Block input(double weight) const
    {
        Tile tile = inputTile(m_result, 0);
        tile.boxes = m_s2.front().boxes;
        markIfOnPath(tile);
        const Stack& image = *tile.stack;
        return {titled({tr("Input"), QString("%1 × %2").arg(image.cols()).arg(image.rows())}),
                Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_result), .colorBar = false},
                weight};
    }

    Block s1() const
    {
        const bool pyramid = m_result.settings().input.pyramid;
        Mosaic mosaic = responses(int(m_result.s1->size()), m_selection.scale, s1Tile);
        for (int scale = 0; scale < int(m_result.s1->size()); ++scale)
            mosaic.columnLabels.append(QString::number(pyramid ? scale + 1 : m_result.settings().s1.sizes[scale]));
        return {titled({tr("S1"), pyramid ? tr("by pyramid level and angle") : tr("by filter size and angle"),
                        tr("range per layer")}),
                mosaic, Block::natural};
    }

    Block c1() const
    {
        Mosaic mosaic = responses(int(m_result.c1->size()), m_band, c1Tile);
        for (size_t band = 1; band <= m_result.c1->size(); ++band)
            mosaic.columnLabels.append(QString::number(band));
        return {titled({tr("C1"), tr("by band and angle"), tr("range per layer")}), mosaic, Block::natural};
    }

    Block s2() const
    {
        Mosaic mosaic{.scale = {ColorMap::Nearness}, .frame = retinaOf(m_result)};
        for (int i = 0; i < int(m_units.size()); ++i) {
            Tile& glyph = mosaic.tiles.emplace_back(placed(glyphTile(m_result, m_units[i]), 0, i));
            glyph.selected = i == 0;
            Tile& map = mosaic.tiles.emplace_back(placed(m_s2[i], 1, i));
            map.gain = 1 / std::max(1e-30, largestOf(map.stack->values()));
            mosaic.columnLabels.append(QString("#%1").arg(m_units[i]));
        }
        return {titled({tr("S2"), tr("selected and best prototypes"), tr("distance ÷ each map's largest")}), mosaic,
                Block::natural};
    }

    Block enlarged(double weight) const
    {
        Tile tile = s1Tile(m_result, m_selection.scale, m_selection.plane);
        ColorScale scale = m_responses;
        if (m_selection.enlarged == InputMap) {
            tile = inputTile(m_result, m_result.settings().input.pyramid ? m_selection.scale : 0);
            scale = {ColorMap::Grey};
        } else if (m_selection.enlarged == C1Map) {
            tile = c1Tile(m_result, m_band, m_selection.plane);
        } else if (m_selection.enlarged == S2Unit) {
            tile = m_s2.front();
            scale = {ColorMap::Nearness, 0, roundedUp(largestOf(tile.stack->values()))};
        }
        markIfOnPath(tile);
        return {tile.name, Mosaic{.tiles = {tile}, .scale = scale, .frame = retinaOf(m_result)}, weight};
    }

    Block c2(double weight) const
    {
        const std::span<const float> values = std::span(*m_result.c2).first(m_result.network.dictionary->count());
        Plot plot{{tr("prototype"), -0.5, double(values.size()) - 0.5, false, true},
                  axisFor(c2Label(m_scene.settings()), values)};
        plot.target = {S2Unit};
        plot.pickPoints = true;
        Series points{Series::Style::Points};
        int unknownCount = 0;
        for (size_t unit = 0; unit < values.size(); ++unit) {
            points.add(double(unit), values[unit]);
            unknownCount += int(std::isnan(values[unit]));
        }
        plot.series = {points,
                       {Series::Style::Ring, Highlight, {}, {double(m_selection.unit)}, {values[m_selection.unit]}}};
        QStringList sides;
        int first = 0;
        for (const PrototypeSet& set : m_result.network.dictionary->sets) {
            if (first > 0)
                plot.rules.push_back({first - 0.5, Faint, true});
            first += set.count();
            sides.append(QString::number(set.side));
        }
        QStringList title{tr("C2"), tr("sizes %1").arg(sides.join(", "))};
        if (values.size() < m_result.c2->size())
            title.insert(1, tr("the first of %1 regions").arg(m_result.c2->size() / values.size()));
        if (unknownCount > 0)
            title.insert(1, tr("%1 fit nowhere").arg(unknownCount));
        for (const Matcher::PcaSummary& pca : m_result.network.matcher->pcaSummary())
            title.append(tr("%1: K = %2, %3%").arg(pca.side).arg(pca.components).arg(number(pca.varianceKept)));
        return {titled(title), plot, weight};
    }

private:
    void markIfOnPath(Tile& tile) const
    {
        const auto holds = [&](TargetKind kind, const auto& unit) {
            return unit && tile.target == Target{kind, unit->cell.scale, unit->cell.plane};
        };
        if (holds(S1Map, m_path.s1) || holds(C1Map, m_path.c1) || (m_path.s1 && tile.target.kind == InputMap) ||
            (m_path.s2 && tile.target.kind == S2Unit))
            markPath(tile, m_path);
    }

    Mosaic responses(int scales, int selectedScale, Tile (*tileOf)(const Result&, int, int)) const
    {
        const int planes = m_result.settings().s1.orientations;
        Mosaic mosaic{
            .rowLabels = angleLabels(planes), .scale = m_responses, .frame = retinaOf(m_result), .mayTranspose = true};
        for (int scale = 0; scale < scales; ++scale) {
            for (int plane = 0; plane < planes; ++plane) {
                Tile& tile = mosaic.tiles.emplace_back(placed(tileOf(m_result, scale, plane), plane, scale));
                tile.selected = scale == selectedScale && plane == m_selection.plane;
                markIfOnPath(tile);
            }
        }
        return mosaic;
    }

    const Scene& m_scene;
    const Result& m_result;
    const Selection& m_selection;
    ColorScale m_responses;
    int m_band;
    std::vector<int> m_units;
    Path m_path;
    std::vector<Tile> m_s2;
};

} // namespace

Block layersFigure(const Scene& scene, QSizeF room)
{
    const LayersFigure parts(scene, room.width() < 600 ? 3 : 5);
    if (scene.settings().s1.orientations > 8 && room.width() > 1.2 * room.height()) // S1 and C1 need the whole height.
        return Block::row({Block::column({parts.input(1).named("input"), parts.enlarged(1).named("enlarged")}, 0.8),
                           parts.s1().named("s1"), parts.c1().named("c1"),
                           Block::column({parts.s2().named("s2"), parts.c2(1).named("c2")}, 1.4)});
    if (room.width() > 2.1 * room.height())
        return Block::column({Block::row({parts.input(Block::natural).named("input"), parts.s1().named("s1"),
                                          parts.enlarged(Block::natural).named("enlarged")},
                                         1.17),
                              Block::row({parts.c1().named("c1"), parts.s2().named("s2"), parts.c2(1.3).named("c2")})});
    return Block::column({Block::row({parts.input(Block::natural).named("input"),
                                      parts.enlarged(Block::natural).named("enlarged"), parts.c2(1.3).named("c2")}),
                          parts.s1().named("s1"), Block::row({parts.c1().named("c1"), parts.s2().named("s2")})});
}

} // namespace hmax
