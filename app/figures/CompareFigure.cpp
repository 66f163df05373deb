#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Comparison.h"
#include "core/settings/Parameter.h"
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
    explicit CompareFigure(const Scene& scene)
        : m_scene(scene), m_a(*scene.pinned), m_b(scene.result), m_selection(limitedTo(scene.selection, m_a)),
          m_comparison(compare(m_a, m_b)), m_band(bandOfScale(m_a, m_selection.scale)), m_responses(responseScale(m_a))
    {
        if (const Baselines* baselines = scene.baselines.get())
            m_agreements = agreementOf(m_comparison, m_a, *baselines->ofA, m_b, baselines->ofB);
    }

    Block heading() const
    {
        const QString a = changesText(m_b.settings(), m_a.settings());
        const QString b = changesText(m_a.settings(), m_b.settings());
        QStringList lines{a.isEmpty() && b.isEmpty()
                              ? tr("A and B have the same settings. Change one in the form to make B differ.")
                              : tr("A: %1   ·   B: %2")
                                    .arg(a.isEmpty() ? tr("as pinned") : a, b.isEmpty() ? tr("as in the form") : b)};
        for (const Text& note : m_comparison.notes)
            lines.append(translated(note));
        if (m_scene.setup.learningOfPinned() != m_scene.setup.learning)
            lines.append(tr("A cannot use the model, and has a dictionary of its own."));
        const auto same = [](const Settings& x, const Settings& y) {
            return stageKey(x, Stage::Input, Stage::Classifier) == stageKey(y, Stage::Input, Stage::Classifier);
        };
        if (const Assessment* assessment = m_scene.studyResults.assessment.get()) {
            const std::vector<Variant>& tested = assessment->variants;
            lines.append(tested.size() == 2 && same(tested[0].settings, m_a.settings()) &&
                                 same(tested[1].settings, m_b.settings())
                             ? accuracyText(*assessment)
                             : tr("For the accuracy of A and B, press Train in Recognition."));
        }
        if (const Survey* survey = m_scene.studyResults.survey.get(); survey && survey->ofPinned)
            lines.append(dissimilarityAgreementText(*survey));
        return {{}, Note{lines.join("   ·   ")}, Block::natural};
    }

    Block s1() const
    {
        const Tile tile = s1Tile(m_a, m_selection.scale, m_selection.plane);
        return maps(tile, stackOf(m_comparison.s1.b, m_selection.scale), m_responses);
    }

    Block c1() const
    {
        return maps(c1Tile(m_a, m_band, m_selection.plane), stackOf(m_comparison.c1.b, m_band), m_responses);
    }

    Block s2() const
    {
        const std::vector<C2Comparison::Pair>& pairs = m_comparison.c2.pairs;
        if (pairs.empty())
            return {tr("S2"), Note{tr("A and B have no prototype size in common.")}};
        const C2Comparison::Pair& pair = pairs[selectedPair()];
        const Match& match = m_a.matches->units[pair.unitA];
        const int band = match.found() ? match.place.band : m_band;
        Tile tile = s2Tile(m_a, pair.unitA, m_a.s2Maps({&pair.unitA, 1}).front(), band);
        tile.boxes.clear();
        tile.name = tr("S2 #%1, band %2").arg(pair.unitA).arg(band + 1);
        const Maps other = m_b.s2Maps({&pair.unitB, 1}).front();
        const auto b = std::make_shared<const Stack>(
            onCellsOf(*tile.stack, m_a, other[std::min(size_t(band), other.size() - 1)], m_b));
        return maps(
            tile, b,
            {ColorMap::Nearness, 0, roundedUp(std::max(largestOf(tile.stack->values()), largestOf(b->values())))});
    }

    Block table() const
    {
        Table table{
            {{{}, tr("agreement"), tr("unrelated"), tr("RMS error"), tr("ms, A / B"), tr("operations, A / B")}}};
        size_t layer = 0;
        const auto add = [&](const QString& name, const PairedSums* errors, Stage stage) {
            QStringList measures(3);
            if (errors) {
                measures = {m_agreements ? decimals((*m_agreements)[layer], 4) : "…",
                            m_agreements ? decimals(m_scene.baselines->controlOfPair->layers[layer].unrelated, 2) : "…",
                            number(errors->rmsError(), 2)};
                ++layer;
            }
            table.rows.append(
                {name, measures[0], measures[1], measures[2],
                 QString("%1 / %2").arg(m_a.milliseconds(stage), 0, 'f', 1).arg(m_b.milliseconds(stage), 0, 'f', 1),
                 stage == Stage::Input
                     ? QString()
                     : operationsText(m_a.operations(stage)) + " / " + operationsText(m_b.operations(stage))});
        };
        add(tr("Input"), &m_comparison.input.errors, Stage::Input);
        add(tr("S1"), &m_comparison.s1.errors, Stage::S1);
        add(tr("C1"), &m_comparison.c1.errors, Stage::C1);
        add(tr("S2"), nullptr, Stage::S2);
        add(tr("C2"), &m_comparison.c2.errors, Stage::C2);
        return {titled({tr("Whole layers"), tr("measured")}), table, Block::natural};
    }

    Block scatter() const
    {
        const C2Comparison& c2 = m_comparison.c2;
        if (!m_agreements)
            return {tr("C2"), Note{pendingText()}};
        auto [a, b] = standardisedPairs(m_comparison, m_a, *m_scene.baselines->ofA, m_b, m_scene.baselines->ofB);
        a.resize(c2.pairs.size()); // The whole image's units come first.
        b.resize(c2.pairs.size());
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
        if (!c2.pairs.empty())
            plot.series.push_back({Series::Style::Ring, Highlight, {}, {a[selectedPair()]}, {b[selectedPair()]}});
        plot.pickPoints = true;
        plot.target = {int(c2.pairs.size()) == m_b.network.dictionary->count() ? int(S2Unit) : 0};
        return {titled({tr("C2"), tr("in standard deviations")}), plot};
    }

    /// Lines from A's best match to B's, for an even sample of the units whose match moved.
    Block winners() const
    {
        constexpr int mostArrows = 30;
        const C2Comparison& c2 = m_comparison.c2;
        Tile tile = inputTile(m_a, 0);
        int seen = 0;
        for (const C2Comparison::Pair& pair : c2.pairs) {
            if (pair.moved && seen++ % divideUp(c2.movedCount, mostArrows) == 0 && !std::isnan(pair.fromY + pair.toY))
                tile.arrows.append({pair.fromX, pair.fromY, pair.toX, pair.toY});
        }
        return {titled({tr("%1 of %2 winners moved").arg(c2.movedCount).arg(c2.pairs.size()),
                        tr("%1 shown").arg(tile.arrows.size())}),
                Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(m_a), .colorBar = false}};
    }

private:
    size_t selectedPair() const
    {
        const std::vector<C2Comparison::Pair>& pairs = m_comparison.c2.pairs;
        const auto pair = std::ranges::find(pairs, m_selection.unit, &C2Comparison::Pair::unitB);
        return pair == pairs.end() ? 0 : pair - pairs.begin();
    }

    /// One map of A and of B, and their signed difference.
    Block maps(const Tile& a, const std::shared_ptr<const Stack>& other, const ColorScale& scale) const
    {
        Tile b = a;
        b.stack = other;
        b.name = tr("B: %1").arg(a.name);
        Mosaic both{.scale = scale, .frame = retinaOf(m_a)};
        if (m_selection.compareMode == CompareMode::SideBySide) {
            both.tiles = {a, placed(b, 1, 0)};
            both.rowLabels = {tr("A"), tr("B")};
        } else {
            const bool wipe = m_selection.compareMode == CompareMode::Wipe;
            both.tiles = {wipe || m_selection.flicked ? a : b};
            both.tiles[0].wipedIn = wipe ? other : nullptr;
            both.rowLabels = {wipe ? tr("A | B") : m_selection.flicked ? tr("A") : tr("B")};
        }

        Stack change(1, a.stack->y(), a.stack->x());
        std::ranges::transform(other->plane(a.plane), a.stack->plane(a.plane), change.values().begin(), std::minus());
        const double largest = largestOf(change.values());
        const Tile difference{.stack = std::make_shared<const Stack>(std::move(change)),
                              .name = tr("B − A: %1").arg(a.name),
                              .target = a.target};
        const Mosaic signedMap{
            .tiles = {difference},
            .rowLabels = {tr("B − A")},
            .scale = ColorScale::centred(largest > 0 ? roundedUp(std::max(largest, 1e-3 * scale.high)) : scale.high),
            .frame = retinaOf(m_a)};
        both.labelRoom = signedMap.rowLabels[0];
        Block block = Block::column({{{}, both, double(both.tiles.size())}, {{}, signedMap}});
        block.title = a.name;
        block.tight = true;
        return block;
    }

    const Scene& m_scene;
    const Result& m_a;
    const Result& m_b;
    Selection m_selection;
    Comparison m_comparison;
    int m_band;
    ColorScale m_responses;
    std::optional<PerLayer> m_agreements;
};

} // namespace

Block compareFigure(const Scene& scene, QSizeF room)
{
    if (!scene.pinned)
        return {tr("Nothing to compare yet"), Note{tr("Pin the present settings as A, then change one to make B. Or "
                                                      "choose a ready comparison from the menu Compare A/B.")}};
    const CompareFigure parts(scene);
    if (room.width() < 600)
        return Block::column({parts.heading(), Block::row({parts.s1(), parts.c1(), parts.s2()}, 1.1), parts.table(),
                              Block::row({parts.scatter(), parts.winners()})});
    if (room.width() > 1.7 * room.height())
        return Block::column(
            {parts.heading(),
             Block::row({parts.s1().named("s1"), parts.c1().named("c1"), parts.s2(),
                         Block::column({parts.table().named("table"),
                                        Block::row({parts.scatter().named("scatter"), parts.winners()})},
                                       2.3)})});
    return Block::column(
        {parts.heading(), Block::row({parts.s1().named("s1"), parts.c1().named("c1"), parts.s2()}, 2.3),
         Block::row({parts.table().named("table"), parts.scatter().named("scatter"), parts.winners()})});
}

} // namespace hmax
