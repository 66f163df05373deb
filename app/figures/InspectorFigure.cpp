#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "widgets/Translation.h"
#include "widgets/figure/Surface.h"

#include <cmath>
#include <numbers>

namespace hmax {
namespace {

Block picture(Tile tile, const QString& caption, const ColorScale& scale)
{
    return {{}, Mosaic{.tiles = {placed(std::move(tile), 0, 0, caption)}, .scale = scale, .colorBar = false}};
}

ColorScale signedRange(const Tile& tile)
{
    return ColorScale::centred(std::max(1e-12, largestOf(tile.stack->values())));
}

class InspectorFigure {
public:
    InspectorFigure(const Scene& scene, bool withMaps)
        : m_result(scene.result), m_settings(scene.settings()),
          m_path(tracePath(scene.result, chosenUnit(scene.selection, scene.result))), m_withMaps(withMaps)
    {
    }

    std::vector<Block> steps() const
    {
        std::vector<Block> blocks{input()};
        if (m_path.s1)
            blocks.push_back(s1(*m_path.s1).named("s1"));
        if (m_path.c1)
            blocks.emplace_back(c1(*m_path.c1).named("c1")).weight = 0.8;
        if (m_path.s2)
            blocks.push_back(s2(*m_path.s2).named("s2"));
        if (blocks.size() == 1)
            blocks.push_back(
                {tr("Nothing to follow"), Note{tr("This map is empty, or this prototype fits nowhere in the image.")}});
        return blocks;
    }

private:
    Block input() const
    {
        Tile tile = inputTile(m_result, 0);
        markPath(tile, m_path);
        for (const Cell& winner : m_path.winners) {
            const Stack& maps = (*m_result.s1)[winner.scale];
            const double theta = std::numbers::pi * winner.plane / maps.planes();
            const QPointF centre(maps.x().centre(winner.x), maps.y().centre(winner.y));
            const QPointF half = QPointF(std::sin(theta), std::cos(theta)) * 2.5 * maps.x().spacing;
            tile.strokes.append({centre - half, centre + half});
        }
        return {
            titled({tr("Pixels"), m_path.winners.empty() ? tr("what the unit sees") : tr("strokes: the S1 winners")}),
            Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_result), .colorBar = false},
            m_withMaps ? 0.7 : Block::natural};
    }

    Block step(const QStringList& title, Tile map, const ColorScale& scale, std::vector<Block> pictures,
               const QStringList& lines) const
    {
        Block block = Block::column(
            {Block::row(std::move(pictures), Block::natural), {{}, Note{lines.join(u'\n')}, Block::natural}});
        block.children[0].tight = true;
        block.title = titled(title);
        markPath(map, m_path);
        if (m_withMaps)
            block.children.insert(
                block.children.begin(),
                {{}, Mosaic{.tiles = {map}, .scale = scale, .frame = retinaOf(m_result)}, Block::natural});
        return block;
    }

    static QString where(const Cell& cell) { return tr("row %1, column %2").arg(cell.y).arg(cell.x); }

    Block s1(const S1Inspection& unit) const
    {
        const Tile map = s1Tile(m_result, unit.cell.scale, unit.cell.plane);
        std::vector<double> products(unit.window.size());
        std::ranges::transform(unit.window, unit.kernel, products.begin(), std::multiplies());
        const Tile kernel = squareTile(unit.kernel, tr("Kernel g"));
        const Tile product = squareTile(products, tr("Products g x"));
        QStringList lines{tr("Σ g x = %1 and ‖x‖ = %2").arg(number(unit.sum, 4), number(unit.norm, 4)),
                          tr("S1 = |Σ g x| ÷ ‖x‖ = %1").arg(number(unit.response, 4))};
        if (!unit.supported)
            lines = {tr("The filter does not fit here, so S1 is %1.")
                         .arg(std::isnan(unit.value) ? tr("unknown") : number(unit.value))};
        else if (unit.threshold > 0)
            lines.append(
                tr("Inhibition cuts at %1, which leaves %2.").arg(number(unit.threshold, 4), number(unit.value, 4)));
        else if (m_settings.datapath.integer)
            lines.append(
                tr("In integers it is %1.").arg(number(map.stack->at(unit.cell.plane, unit.cell.y, unit.cell.x), 5)));
        return step({map.name, where(unit.cell)}, map, responseScale(m_result),
                    {picture(squareTile(unit.window, tr("Window x")), tr("window x"), {ColorMap::Grey}),
                     picture(kernel, tr("× kernel g"), signedRange(kernel)),
                     picture(product, tr("= products"), signedRange(product))},
                    lines);
    }

    Block c1(const C1Inspection& unit) const
    {
        const Tile map = c1Tile(m_result, unit.cell.scale, unit.cell.plane);
        const int firstScale = m_settings.input.pyramid ? unit.cell.scale : 2 * unit.cell.scale;
        const bool maximum = m_settings.c1.operation == PoolOperation::Maximum;
        double largest = 1e-6;
        size_t cells = 0;
        for (const Stack& part : unit.pooled) {
            largest = std::max(largest, largestOf(part.values()));
            cells += part.cells();
        }
        std::vector<Block> pictures;
        for (int i = 0; i < int(unit.pooled.size()); ++i) {
            const Stack& part = unit.pooled[i];
            if (part.cells() == 0)
                continue;
            Tile tile = pictureTile(part, s1Tile(m_result, firstScale + i, unit.cell.plane).name);
            if (maximum && unit.winner && unit.winner->scale == firstScale + i) {
                const auto best = std::ranges::find(part.values(), float(unit.response)) - part.values().begin();
                tile.boxes.append(rectOf(Field::of(part, {int(best / part.cols()), int(best / part.cols()) + 1},
                                                   {int(best % part.cols()), int(best % part.cols()) + 1})));
            }
            pictures.push_back(picture(tile, scaleLabel(m_result, firstScale + i), {ColorMap::Magnitude, 0, largest}));
        }
        QStringList lines{
            (maximum ? tr("The greatest of these %1 S1 cells is %2.") : tr("The mean of these %1 S1 cells is %2."))
                .arg(cells)
                .arg(number(unit.response, 4)),
            tr("C1 = %1").arg(number(unit.value, 4))};
        QStringList causes;
        for (const auto& [applies, name] : {std::pair(m_settings.c1.power != 1, tr("power")),
                                            std::pair(m_settings.c1.inhibition > 0, tr("inhibition")),
                                            std::pair(m_settings.datapath.integer, tr("rounding")),
                                            std::pair(m_settings.c1.levels > 0, tr("quantization"))}) {
            if (applies)
                causes.append(name);
        }
        if (!causes.isEmpty())
            lines.last() = tr("%1, after: %2").arg(lines.last(), causes.join(", "));
        return step({map.name, where(unit.cell)}, map, responseScale(m_result), std::move(pictures), lines);
    }

    Block s2(const S2Inspection& unit) const
    {
        Stack perCell(1, unit.terms.y(), unit.terms.x(), 0);
        for (int plane = 0; plane < unit.terms.planes(); ++plane)
            std::ranges::transform(perCell.values(), unit.terms.plane(plane), perCell.values().begin(), std::plus());
        const QString term = std::array{"(x − p)²", "|x − p|", "x p"}[size_t(m_settings.s2.metric)];
        Tile window = pictureTile(unit.window, tr("Window x"));
        Tile prototype = pictureTile(unit.prototype, tr("Prototype p"));
        window.style = prototype.style = Tile::Style::Bars;
        const Tile terms = pictureTile(perCell, tr("%1, summed over the angles").arg(term));

        QStringList lines{QString("Σ %1 = %2").arg(term, number(unit.sum, 4))};
        if (m_settings.s2.metric == Metric::Dot)
            lines[0] += " · " + tr("distance = 1 − that = %1").arg(number(unit.distance, 4));
        else if (m_settings.s2.pca != Pca::Off)
            lines[0] += " · " + tr("with what PCA lost, %1").arg(number(unit.distance, 4));
        const Match& best = m_result.matches->units[unit.unit];
        lines.append(best.place == unit.place
                         ? tr("No place is nearer, so C2 = %1 (%2).")
                               .arg(number((*m_result.c2)[unit.unit], 4), c2Label(m_settings))
                         : tr("C2 keeps the least over all places: %1.").arg(number(best.distance, 4)));
        const Tile map =
            m_withMaps ? s2Tile(m_result, unit.unit, m_result.s2Maps({&unit.unit, 1}).front(), unit.place.band) : terms;
        return step({tr("S2 #%1, band %2").arg(unit.unit).arg(unit.place.band + 1),
                     where({0, 0, unit.place.top, unit.place.left})},
                    map, {ColorMap::Nearness, 0, roundedUp(largestOf(map.stack->values()))},
                    {picture(window, tr("window x"), {}), picture(prototype, tr("prototype p"), {}),
                     picture(terms, term, signedRange(terms))},
                    lines);
    }

    const Result& m_result;
    const Settings& m_settings;
    Path m_path;
    bool m_withMaps;
};

} // namespace

Block inspectorFigure(const Scene& scene, QSizeF room)
{
    const bool wide = room.width() > 1.7 * room.height();
    std::vector<Block> steps = InspectorFigure(scene, room.height() >= 340 && wide).steps();
    if (wide)
        return Block::row(std::move(steps));
    Block rows = Block::column({});
    for (size_t i = 0; i < steps.size(); ++i) {
        if (i % 2 == 0)
            rows.children.push_back(Block::row({}));
        steps[i].weight = i % 2 == 0 ? 0.75 : 1;
        rows.children.back().children.push_back(steps[i]);
    }
    return rows;
}

} // namespace hmax
