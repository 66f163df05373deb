#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

PlotAxis amountAxis(const InvarianceCurve& curve)
{
    const QStringList labels{tr("shift, pixels"), tr("size ×"),       tr("rotation, °"),
                             tr("contrast ×"),    tr("direction, °"), tr("speed, pixels a frame")};
    const bool size = curve.variation == Variation::Size;
    return {labels[int(curve.variation)], curve.steps.front().amount, curve.steps.back().amount, size, size};
}

/// B solid and A dashed.
template <class Value>
void addCurves(Plot& plot, const Scene& scene, int ink, const QString& name, const Value& valueOf)
{
    for (const InvarianceCurve* curve : {scene.curve.get(), scene.pinnedCurve.get()}) {
        if (!curve)
            continue;
        const bool b = curve == scene.curve.get();
        Series& series = plot.series.emplace_back(
            Series{b ? Series::Style::Line : Series::Style::Dashed, ink, b ? name : QString()});
        for (const InvarianceCurve::Step& step : curve->steps)
            series.add(step.amount, valueOf(step));
    }
}

QString sides(const Scene& scene)
{
    return scene.pinnedCurve ? tr("B solid, A dashed") : QString();
}

Block similarity(const Scene& scene)
{
    Plot plot{amountAxis(*scene.curve), {tr("agreement"), 0, 1.03}};
    const LayerNames layers = keptLayers(scene.settings());
    for (int i = 0; i < int(layers.size()); ++i) {
        addCurves(plot, scene, i == 0 ? Faint : i - 1, layerLabel(layers[i]), [&](const InvarianceCurve::Step& step) {
            return step.agreement.contains(layers[i]) ? step.agreement.at(layers[i]) : unknown;
        });
    }
    const std::string last = featureLayers(scene.settings()).back();
    const double unrelated = scene.baselines->control.layers.at(last).unrelated;
    plot.series.push_back({Series::Style::Dashed,
                           Strong,
                           tr("unrelated, %1").arg(layerLabel(last)),
                           {plot.x.low, plot.x.high},
                           {unrelated, unrelated}});
    for (const Series& series : plot.series) {
        for (const double value : series.y)
            plot.y.low = value - 0.03 < plot.y.low ? value - 0.03 : plot.y.low;
    }
    QStringList controls;
    for (const std::string& layer : layers)
        controls.append(layerLabel(layer) + u' ' + decimals(scene.baselines->control.layers.at(layer).unrelated, 2));
    const Note control{tr("Unrelated photographs give: %1").arg(controls.join(", "))};
    return Block::column(
        {{titled({tr("Agreement with the original"), sides(scene)}), plot}, {{}, control, Block::natural}}, 1.3);
}

Block tuning(const Scene& scene)
{
    const UnitChoice choice = chosenUnit(scene.selection, scene.result);
    Plot plot{amountAxis(*scene.curve), {}};
    addCurves(plot, scene, Highlight, {}, [](const InvarianceCurve::Step& step) { return step.response; });
    std::vector<float> values;
    for (const Series& series : plot.series)
        values.insert(values.end(), series.y.begin(), series.y.end());
    QString quantity = tr("response");
    QString name;
    if (formOf(scene.settings(), choice.layer) == Form::Stored) {
        name = mapName(scene.result, choice.layer, choice.scale, choice.plane);
    } else {
        const int pool = MatchedLayer(scene.result, choice.layer).pool();
        quantity = pool < 0 ? tr("least distance") : quantityLabel(scene.result, pool);
        name = tr("%1 unit %2").arg(layerLabel(scene.result, pool < 0 ? choice.layer : pool)).arg(choice.plane);
    }
    plot.y = axisFor(quantity, values);
    return {titled({tr("Tuning of %1").arg(name), sides(scene)}), plot};
}

Block samples(const Scene& scene, int count)
{
    const std::vector<InvarianceCurve::Step>& steps = scene.curve->steps;
    Mosaic mosaic{.scale = {ColorMap::Grey}, .frame = retinaOf(scene.result), .mayTranspose = true, .colorBar = false};
    for (int i = 0; i < count; ++i) {
        const InvarianceCurve::Step& step = steps[i * (steps.size() - 1) / (count - 1)];
        mosaic.tiles.push_back({.column = i,
                                .stack = step.picture,
                                .name = tr("Input"),
                                .caption = number(step.amount, step.amount < 100 ? 2 : 3)});
    }
    return {amountAxis(*scene.curve).label, mosaic, Block::natural};
}

Block chosenMap(const Scene& scene)
{
    const UnitChoice choice = chosenUnit(scene.selection, scene.result);
    const bool onMap = formOf(scene.settings(), choice.layer) == Form::Stored;
    Tile tile = onMap ? mapTile(scene.result, choice.layer, choice.scale, choice.plane) : inputTile(scene.result);
    markPath(tile, tracePath(scene.result, choice), scene.result);
    return {titled({tr("The unit"), hintMark + tr("click to move it")}),
            Mosaic{.tiles = {tile},
                   .scale = onMap ? responseScale(scene.result, choice.layer) : ColorScale{ColorMap::Grey},
                   .frame = retinaOf(scene.result),
                   .colorBar = false},
            0.6};
}

} // namespace

Block invarianceFigure(const Scene& scene, QSizeF room)
{
    if (!scene.curve)
        return {{}, Note{pendingText()}};
    std::vector<Block> parts{similarity(scene).named("similarity"), tuning(scene).named("tuning"), chosenMap(scene)};
    if (room.width() < 600)
        return Block::column({samples(scene, 7), parts[0], Block::row({parts[1], parts[2]})});
    if (room.width() < 2.2 * room.height())
        return Block::column({samples(scene, 7), Block::row(std::move(parts))});
    parts.insert(parts.begin(), samples(scene, 3));
    parts.front().weight = 0.4;
    return Block::row(std::move(parts));
}

View invarianceView()
{
    return {
        .name = "invariance",
        .title = Text("Invariance"),
        .draw = invarianceFigure,
        .explanation = Text(
            "The image is changed step by step. Each curve is one layer's agreement with what it was for the original: "
            "their correlation, after each unit is standardised by what it gives on other photographs. Near 1 the "
            "layer hardly notices the change. At the level of unrelated images it no longer knows the picture."),
        .exportAspect = 1.9,
        .narrowHeight = 400,
        .place = View::Place::Tab,
        .needs = {.baselines = true, .curve = true}};
}

} // namespace hmax
