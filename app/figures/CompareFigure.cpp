#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Comparison.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "widgets/figure/Surface.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

QString operationsText(int64_t count)
{
    const auto value = double(count);
    return value >= 1e9   ? tr("%1 G").arg(number(value / 1e9, 2))
           : value >= 1e6 ? tr("%1 M").arg(number(value / 1e6, 2))
                          : tr("%1 k").arg(number(value / 1e3, 2));
}

class CompareFigure {
public:
    /// A, B and their difference follow each other in this direction.
    CompareFigure(const Scene& scene, Qt::Orientation direction)
        : m_scene(scene), m_across(direction == Qt::Horizontal), m_a(*scene.pinned), m_b(scene.result),
          m_selection(limitedTo(scene.selection, m_a)), m_comparison(compare(m_a, m_b)),
          m_matched(m_a, selectedMatch(m_selection, m_a)),
          m_features(m_matched.pool() < 0 ? nullptr : m_comparison.find(m_a.settings().layers[m_matched.pool()].name))
    {
        if (const Baselines* baselines = scene.baselines.get())
            m_agreements = agreementOf(m_comparison, m_a, *baselines->ofA, m_b, baselines->ofB);
    }

    Block heading() const
    {
        const QString a = changesInWords(m_b.settings(), m_a.settings());
        const QString b = changesInWords(m_a.settings(), m_b.settings());
        QStringList lines{a.isEmpty() && b.isEmpty()
                              ? tr("A and B have the same settings. Change one in the form to make B differ.")
                              : tr("A: %1   ·   B: %2")
                                    .arg(a.isEmpty() ? tr("as pinned") : a, b.isEmpty() ? tr("as in the form") : b)};
        for (const Text& note : m_comparison.notes)
            lines.append(translated(note));
        if (m_scene.setup.learningOfPinned() != m_scene.setup.learning)
            lines.append(tr("A cannot use the model, and has a dictionary of its own."));
        const auto same = [](const Settings& x, const Settings& y) {
            return phaseKey(x, Phase::Input, Phase::Classifier) == phaseKey(y, Phase::Input, Phase::Classifier);
        };
        if (const Assessment* assessment = m_scene.studyResults.assessment.get()) {
            const std::vector<Variant>& tested = assessment->variants;
            lines.append(tested.size() == 2 && same(tested[0].settings, m_a.settings()) &&
                                 same(tested[1].settings, m_b.settings())
                             ? accuracyText(*assessment)
                             : tr("For the accuracy of A and B, press Train in Recognition."));
        }
        if (const Survey* survey = m_scene.studyResults.survey.get(); survey && survey->ofPinned)
            lines.append(dissimilarityAgreementText(*survey, m_b.settings()));
        return {{}, Note{lines.join("   ·   ")}, Block::natural};
    }

    /// From the first layer that differs up to the selected prototype, as far as there is room.
    std::vector<Block> pathway() const
    {
        constexpr size_t mostShown = 3;
        std::vector<Block> blocks;
        for (const int layer : pathTo(m_a.settings(), m_matched.index())) {
            const LayerComparison* compared = m_comparison.find(m_a.settings().layers[layer].name);
            if (layer != inputLayer && compared && (!blocks.empty() || compared->errors.largestError() > 0))
                blocks.push_back(stored(*compared).named(layerName(m_a, layer)));
        }
        blocks.push_back(distances());
        if (blocks.size() > mostShown)
            blocks.erase(blocks.begin() + mostShown - 1, blocks.end() - 1);
        return blocks;
    }

    Block table() const
    {
        Table table{
            {{{}, tr("agreement"), tr("unrelated"), tr("RMS error"), tr("ms, A / B"), tr("operations, A / B")}}};
        for (int inA = 0; inA < int(m_a.activities.size()); ++inA) {
            const std::string& name = m_a.settings().layers[inA].name;
            const int inB = m_b.settings().indexOf(name);
            if (inB < 0)
                continue;
            QStringList row{layerLabel(name), {}, {}, {}};
            if (const LayerComparison* compared = m_comparison.find(name)) {
                row[1] = m_agreements ? decimals(m_agreements->at(name), 4) : "…";
                row[2] = m_agreements ? decimals(m_scene.baselines->controlOfPair->layers.at(name).unrelated, 2) : "…";
                row[3] = number(haveSameUnits(inA, inB) ? compared->errors.rmsError() : unknown, 2);
            }
            row.append(decimals(m_a.milliseconds(inA), 1) + " / " + decimals(m_b.milliseconds(inB), 1));
            row.append(inA == inputLayer
                           ? QString()
                           : operationsText(m_a.operations(inA)) + " / " + operationsText(m_b.operations(inB)));
            table.rows.append(row);
        }
        return Block{titled({tr("Whole layers"), tr("measured")}), table, Block::natural}.named("table");
    }

    Block scatter() const
    {
        if (!m_features)
            return {{}, Note{tr("A and B have no global pool of these prototypes in common.")}};
        const QString title = layerLabel(m_features->name);
        if (!m_agreements)
            return {title, Note{pendingText()}};
        const size_t count = m_features->units.size();
        auto [a, b] = standardisedPairs(*m_features, m_a, *m_scene.baselines->ofA, m_b, m_scene.baselines->ofB);
        a.resize(count); // The whole image's units come first.
        b.resize(count);
        Plot plot{axisFor(tr("A"), a), axisFor(tr("B"), b)};
        const double low = std::max(plot.x.low, plot.y.low);
        const double high = std::min(plot.x.high, plot.y.high);
        for (PlotAxis* axis : {&plot.x, &plot.y}) {
            const double margin = 0.03 * (axis->high - axis->low);
            axis->low -= margin;
            axis->high += margin;
        }
        plot.series = {{Series::Style::Points, 0, {}, {a.begin(), a.end()}, {b.begin(), b.end()}},
                       {Series::Style::Dashed, Faint, {}, {low, high}, {low, high}}};
        if (count > 0)
            plot.series.push_back({Series::Style::Ring, Highlight, {}, {a[selectedPair()]}, {b[selectedPair()]}});
        plot.pickPoints = true;
        if (int(count) == m_b.network.dictionaryOf(m_features->layerB).count())
            plot.target = prototypeTarget(m_a, m_matched.index(), 0);
        return Block{titled({title, tr("in standard deviations")}), plot}.named("scatter");
    }

    /// Lines from A's best match to B's, for an even sample of the units whose match moved.
    Block winners() const
    {
        constexpr int mostArrows = 30;
        if (!m_features)
            return {};
        Tile tile = inputTile(m_a);
        tile.boxesSelect = false;
        int seen = 0;
        for (const LayerComparison::UnitPair& pair : m_features->units) {
            if (pair.moved && seen++ % divideUp(m_features->movedCount, mostArrows) == 0 &&
                !std::isnan(pair.fromY + pair.toY))
                tile.arrows.append({pair.fromX, pair.fromY, pair.toX, pair.toY});
        }
        return {titled({tr("%1 of %2 winners moved").arg(m_features->movedCount).arg(m_features->units.size()),
                        tr("%1 shown").arg(tile.arrows.size())}),
                Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_a), .colorBar = false}};
    }

private:
    Block stored(const LayerComparison& layer) const
    {
        const int scale = scaleIn(m_a, layer.layerA, m_selection);
        const Tile tile = mapTile(m_a, layer.layerA, scale, planeIn(m_a, layer.layerA, m_selection));
        const ColorScale ofA = responseScale(m_a, layer.layerA, scale);
        if (!haveSameUnits(layer.layerA, layer.layerB))
            return unlikeMaps(tile, stackOf(layer.b, scale), ofA, responseScale(m_b, layer.layerB));
        return maps(tile, stackOf(layer.b, scale), ofA);
    }

    Block distances() const
    {
        const int inB = m_b.settings().indexOf(m_a.settings().layers[m_matched.index()].name);
        const bool common =
            inB >= 0 && formOf(m_b.settings(), inB) == Form::Matches && (!m_features || !m_features->units.empty());
        if (!common)
            return {layerLabel(m_a, m_matched.index()), Note{tr("A and B have no prototype size in common.")}};
        const MatchedLayer ofB(m_b, inB);
        const int unitA = m_features ? m_features->units[selectedPair()].unitA : m_selection.unit;
        const int unitB =
            std::min(m_features ? m_features->units[selectedPair()].unitB : unitA, ofB.dictionary().count() - 1);
        const Match& match = m_matched.best(unitA);
        const int band = match.found() ? match.place.band : scaleIn(m_a, m_matched.index(), m_selection);
        Tile tile = distanceTile(m_a, m_matched, unitA, m_matched.distanceMaps({&unitA, 1}).front(), band);
        tile.boxes.clear();
        const Maps other = ofB.distanceMaps({&unitB, 1}).front();
        const auto b = std::make_shared<const Stack>(
            onCellsOf(*tile.stack, m_a, other[std::min(size_t(band), other.size() - 1)], m_b));
        if (!haveSameUnits(m_matched.index(), inB))
            return unlikeMaps(tile, b, distanceScale(tile), distanceScale({.stack = b}));
        const double largest = std::max(largestOf(tile.stack->values()), largestOf(b->values()));
        return maps(tile, b, {ColorMap::Nearness, 0, roundedUp(largest)});
    }

    /// Another metric or another power gives numbers of another kind, here and in every layer above.
    bool haveSameUnits(int inA, int inB) const
    {
        const auto unitsOf = [](const Settings& settings, int layer) {
            std::vector<double> units;
            for (const int step : pathTo(settings, layer)) {
                if (const auto* pool = settings.layers[step].find<PoolSettings>())
                    units.push_back(pool->power);
                if (const auto* match = settings.layers[step].find<MatchSettings>())
                    units.insert(units.end(), {double(match->metric), match->sigma});
            }
            return units;
        };
        return unitsOf(m_a.settings(), inA) == unitsOf(m_b.settings(), inB);
    }

    /// Each under its own scale, and with no difference.
    Block unlikeMaps(const Tile& a, const std::shared_ptr<const Stack>& other, ColorScale ofA, ColorScale ofB) const
    {
        Tile b = a;
        b.stack = other;
        b.name = tr("B: %1").arg(a.name);
        return together(titled({a.name, tr("in different units")}),
                        {labelled({a}, {tr("A")}, ofA), labelled({b}, {tr("B")}, ofB)});
    }

    Block labelled(std::vector<Tile> tiles, const QStringList& labels, const ColorScale& scale) const
    {
        for (int i = 0; i < int(tiles.size()); ++i)
            (m_across ? tiles[i].column : tiles[i].row) = i;
        Mosaic mosaic{.tiles = std::move(tiles), .scale = scale, .frame = retinaOf(m_a), .labelRoom = tr("B − A")};
        (m_across ? mosaic.columnLabels : mosaic.rowLabels) = labels;
        const double forColorBar = m_across ? 0.3 : 0;
        return {{}, mosaic, double(labels.size()) + forColorBar};
    }

    Block together(const QString& title, std::vector<Block> blocks) const
    {
        return {.title = title,
                .direction = m_across ? Qt::Horizontal : Qt::Vertical,
                .children = std::move(blocks),
                .tight = true};
    }

    size_t selectedPair() const
    {
        const std::vector<LayerComparison::UnitPair>& pairs = m_features->units;
        const auto pair = std::ranges::find(pairs, m_selection.unit, &LayerComparison::UnitPair::unitB);
        return pair == pairs.end() ? 0 : pair - pairs.begin();
    }

    /// One map of A and of B, and their signed difference.
    Block maps(const Tile& a, const std::shared_ptr<const Stack>& other, const ColorScale& scale) const
    {
        Tile b = a;
        b.stack = other;
        b.name = tr("B: %1").arg(a.name);
        Block both = labelled({a, b}, {tr("A"), tr("B")}, scale);
        if (m_selection.compareMode == CompareMode::Wipe) {
            Tile wiped = a;
            wiped.wipedIn = other;
            both = labelled({wiped}, {tr("A | B")}, scale);
        } else if (m_selection.compareMode == CompareMode::Flick) {
            both = labelled({m_selection.flicked ? a : b}, {m_selection.flicked ? tr("A") : tr("B")}, scale);
        }
        Stack change(1, a.stack->y(), a.stack->x());
        std::ranges::transform(other->plane(a.plane), a.stack->plane(a.plane), change.values().begin(), std::minus());
        const double largest = largestOf(change.values());
        const Tile difference{.stack = std::make_shared<const Stack>(std::move(change)),
                              .name = tr("B − A: %1").arg(a.name),
                              .target = a.target};
        const double reach = largest > 0 ? roundedUp(std::max(largest, 1e-3 * scale.high)) : scale.high;
        return together(a.name, {both, labelled({difference}, {tr("B − A")}, ColorScale::centred(reach))});
    }

    const Scene& m_scene;
    bool m_across;
    const Result& m_a;
    const Result& m_b;
    Selection m_selection;
    Comparison m_comparison;
    MatchedLayer m_matched;            ///< In A.
    const LayerComparison* m_features; ///< Its global pool, if both have that.
    std::optional<PerLayer> m_agreements;
};

} // namespace

Block compareFigure(const Scene& scene, QSizeF room)
{
    if (!scene.pinned)
        return {
            tr("Nothing to compare yet"),
            Note{tr("Choose a ready comparison above. Or pin the present settings as A, and change one to make B.")}};
    const bool wide = room.width() >= 800 && room.width() > 1.5 * room.height() && room.height() >= 380;
    const CompareFigure parts(scene, wide ? Qt::Horizontal : Qt::Vertical);
    std::vector<Block> pathway = parts.pathway();
    if (room.width() < 600)
        return Block::column({parts.heading(), Block::row(std::move(pathway), 1.1), parts.table(),
                              Block::row({parts.scatter(), parts.winners()})});
    if (wide) {
        const Block numbers = Block::column({parts.table(), parts.scatter(), parts.winners()});
        return Block::column({parts.heading(), Block::row({Block::column(std::move(pathway), 1.35), numbers})});
    }
    if (room.width() > 1.7 * room.height()) {
        const double weight = 5.3 - double(pathway.size());
        pathway.push_back(Block::column({parts.table(), Block::row({parts.scatter(), parts.winners()})}, weight));
        return Block::column({parts.heading(), Block::row(std::move(pathway))});
    }
    return Block::column({parts.heading(), Block::row(std::move(pathway), 2.3),
                          Block::row({parts.table(), parts.scatter(), parts.winners()})});
}

View compareView()
{
    return {.name = "compare",
            .title = Text("Compare"),
            .draw = compareFigure,
            .explanation = Text(
                "The same frame under the pinned settings A and the edited settings B, with the difference B − A. The "
                "table follows the change through the layers. Agreement is the correlation of A and B after each unit "
                "is standardised by what it gives on other photographs: 1 is the same response, and “unrelated” is "
                "what two different pictures give. A winner has moved if a prototype now matches best somewhere else."),
            .exportAspect = 1.3,
            .narrowHeight = 520,
            .place = View::Place::Tab,
            .task = Task::Compare,
            .needs = {.baselines = true}};
}

} // namespace hmax
