#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/hardware/Chain.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

/// Level lines for what nothing in common gives and, for accuracies, for the reference.
void addControls(Plot& plot, const DesignSpace& space)
{
    const auto addLevel = [&](int ink, const QString& name, double level) {
        plot.series.push_back({Series::Style::Dashed, ink, name, {plot.x.low, plot.x.high}, {level, level}});
    };
    const DesignPoint& best = *std::ranges::max_element(
        space.points, {}, [](const DesignPoint& point) { return point.refusal ? -2 : point.quality(); });
    if (space.classes > 0) {
        plot.y = {tr("accuracy, %"), 0, std::min(100.0, 1.3 * std::max(best.accuracy, space.referenceAccuracy))};
        addLevel(Strong, tr("floating point"), space.referenceAccuracy);
        addLevel(Faint, tr("chance"), 100.0 / space.classes);
    } else {
        plot.y.high = std::max(plot.y.high, 2 * (1 - best.unrelated));
        addLevel(Faint, tr("unrelated"), 1 - best.unrelated);
    }
}

QString pointName(const DesignSpace& space, const DesignPoint& point)
{
    if (space.classes > 0)
        return tr("%1 · accuracy %2%").arg(designLabel(space, point), decimals(point.accuracy, 1));
    return tr("%1 · agreement %2, unrelated %3")
        .arg(designLabel(space, point), decimals(point.agreement, 5), decimals(point.unrelated, 2));
}

} // namespace

Block sweepFigure(const Scene& scene, QSizeF room)
{
    if (const std::optional<Text> reason = whyNoHardware(scene.settings()))
        return {tr("Not modelled"), Note{translated(*reason)}};
    if (!scene.studyResults.designs)
        return {tr("Sweep"), Note{pendingText()}};
    const DesignSpace& space = *scene.studyResults.designs;
    const Cost cost = scene.selection.cost == 0 ? space.telling() : Cost(scene.selection.cost - 1);
    Series all{Series::Style::Points, Faint};
    Series front{Series::Style::MarkedLine, 0, tr("Pareto front")};
    Series tooLarge{Series::Style::Points, Highlight};
    Series current{Series::Style::Ring, Strong};
    Target loaded{SweptDesign, -1};
    const bool byAccuracy = space.classes > 0;
    Plot plot{{costLabel(cost), INFINITY, 0}, {tr("1 − agreement"), 1, 1e-9, true}};
    for (const DesignPoint& point : space.points) {
        const double x = point.refusal ? unknown : shownCost(point, cost);
        const double error = std::isnan(point.agreement) ? 1 : std::max(1e-8, 1 - point.agreement);
        const double y = byAccuracy ? point.accuracy : error;
        all.add(x, y);
        if (point.refusal)
            continue;
        plot.x = {plot.x.label, std::min(plot.x.low, x), std::max(plot.x.high, x)};
        plot.y = {plot.y.label, std::min(plot.y.low, y / 2), std::max(plot.y.high, y * 2), true};
        if (space.onFront(point, cost))
            front.add(x, y);
        if (point.exceedsDevice)
            tooLarge.add(x, y);
        if (differences(point.settings, withoutDrawing(scene.settings())).empty()) {
            current.add(x, y);
            loaded.first = int(&point - space.points.data());
        }
    }
    if (plot.x.high == 0)
        return {tr("None of these designs can be built"), Note{translated(*space.points.front().refusal)}};

    const double margin = 0.04 * std::max(plot.x.high - plot.x.low, 0.1 * plot.x.high);
    plot.x.low -= margin;
    plot.x.high += margin;
    tooLarge.name = tooLarge.x.isEmpty() ? QString() : tr("exceeds the device");
    current.name = current.x.isEmpty() ? QString() : tr("loaded");
    plot.series = {all, front, tooLarge, current};
    addControls(plot, space);
    plot.target = {SweptDesign};
    plot.pickPoints = true;
    for (const DesignPoint& point : space.points)
        plot.pointNames.append(pointName(space, point));
    const QString method = byAccuracy ? tr("accuracy measured on %1 classes, cost modelled").arg(space.classes)
                                      : tr("error measured on %1 images, cost modelled").arg(space.images);
    const QString title = byAccuracy ? tr("Accuracy against cost") : tr("C2 error against cost");
    Block scatter{titled({title, hintMark + tr("click to load"), method}), plot, 1.5};
    if (room.width() < 640)
        return scatter;
    Table table = frontTable(space, cost);
    if (table.targets.contains(loaded))
        table.selected = 1 + table.targets.indexOf(loaded);
    return Block::row({scatter, {tr("Pareto front"), table, Block::natural}});
}

View sweepView()
{
    return {.name = "sweep",
            .title = Text("Sweep"),
            .draw = sweepFigure,
            .exportAspect = 1.4,
            .narrowHeight = 400,
            .needs = {.sweep = true, .manyImages = true}};
}

} // namespace hmax
