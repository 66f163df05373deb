#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/hardware/Chain.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {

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
    Plot plot{{costLabel(cost), INFINITY, 0}, {tr("1 − agreement"), 1, 1e-9, true}};
    for (const DesignPoint& point : space.points) {
        const double x = point.refusal ? unknown : shownCost(point, cost);
        const double y = std::isnan(point.agreement) ? 1 : std::max(1e-8, 1 - point.agreement);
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
    const auto closest = std::ranges::max_element(
        space.points, {}, [](const DesignPoint& point) { return point.refusal ? -2 : point.agreement; });
    const double unrelated = 1 - closest->unrelated;
    plot.y.high = std::max(plot.y.high, 2 * unrelated);
    const Series control{
        Series::Style::Dashed, Faint, tr("unrelated"), {plot.x.low, plot.x.high}, {unrelated, unrelated}};
    plot.series = {all, front, tooLarge, current, control};
    plot.target = {SweptDesign};
    plot.pickPoints = true;
    for (const DesignPoint& point : space.points)
        plot.pointNames.append(
            tr("%1 · agreement %2, unrelated %3")
                .arg(designLabel(space, point), decimals(point.agreement, 5), decimals(point.unrelated, 2)));
    Block scatter{titled({tr("C2 error against cost"), hintMark + tr("click to load"),
                          tr("error measured on %1 images, cost modelled").arg(space.images)}),
                  plot, 1.5};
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
