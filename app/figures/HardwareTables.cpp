#include "app/figures/HardwareTables.h"

#include "app/workspace/Selection.h"
#include "core/analysis/Statistics.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {

QString unitName(Unit unit)
{
    return QStringList{tr("Input"), tr("S1"), tr("C1"), tr("S2"), tr("C2"), tr("Band")}[int(unit)];
}

Table performanceTable(const Design& design, const Timing& timing)
{
    const double latency = double(timing.latencyCycles) / design.hardware().clockMhz / 1000;
    return {{{{}, tr("modelled"), tr("published")},
             {tr("Images a second"), number(timing.imagesPerSecond), number(published::imagesPerSecond)},
             {tr("Period, cycles"), number(timing.periodCycles), grouped(published::periodCycles)},
             {tr("Latency, ms"), number(latency), number(published::latencyMilliseconds)},
             {tr("Bottleneck"), unitName(timing.bottleneck), unitName(Unit::S1)}}};
}

Table stageTable(const Design& design, const Timing& timing)
{
    const auto share = [&](double cycles) { return QString("%1%").arg(100 * cycles / timing.periodCycles, 0, 'f', 1); };
    const auto row = [&](const QString& name, double cycles) {
        return QStringList{name, number(cycles), share(cycles)};
    };
    Table table{{{{}, tr("cycles"), tr("share")},
                 row(tr("S1 filters"), double(design.s1Cycles())),
                 row(tr("S1 overhead (fitted)"), design.hardware().overheadCycles),
                 row(tr("S1 waits for memory"), timing.s1Blocked),
                 row(tr("S1 waits for a frame"), timing.s1Starved),
                 row(tr("S2 matches"), double(design.s2Cycles())),
                 row(tr("S2 waits for a band"), timing.s2Starved)}};
    if (timing.droppedShare > 0)
        table.rows.append({tr("Frames dropped"), {}, QString("%1%").arg(100 * timing.droppedShare, 0, 'f', 1)});
    return table;
}

QStringList resourceNames()
{
    return {tr("LUTs"), tr("Registers"), tr("DSPs"), tr("Block RAMs")};
}

QString amountText(double amount)
{
    return amount < 1000 && amount * 2 == std::round(amount * 2) ? number(amount, 4) : grouped(std::llround(amount));
}

Table resourceTable(const Design& design)
{
    const Resources paper = design.circuit.euclidean ? published::euclidean : published::manhattan;
    const auto mebibits = [](int64_t bits) { return number(double(bits) / (1 << 20)); };
    const QString none = number(unknown);
    Table table{{{{}, tr("modelled"), tr("device"), tr("published")}}};
    for (const auto kind : Resources::kinds) {
        const double taken = design.resources.total().*kind;
        const double capacity = design.device().capacity.*kind;
        if (taken > capacity)
            table.alarms.append(table.rows.size());
        table.bars.append(std::min(1.0, taken / capacity));
        table.rows.append(
            {resourceNames()[table.rows.size() - 1], amountText(taken), amountText(capacity), amountText(paper.*kind)});
    }
    table.rows +=
        {{tr("Paper's multipliers"), grouped(design.multipliers()), none, amountText(paper.dsps)},
         {tr("Prototypes, Mibit"), mebibits(design.memory.prototypes), none, number(published::prototypeMebibits)},
         {tr("Power, W"), none, none, number(published::watts)}};
    table.bars.resize(table.rows.size() - 1);
    return table;
}

Table partTable(const Design& design)
{
    const QStringList names{tr("Input FIFO"),   tr("S1 filters"), tr("First-pass memory"), tr("S1 normaliser"),
                            tr("C1 and bands"), tr("Prototypes"), tr("S2 and C2"),         tr("Classifier")};
    Table table{{QStringList{tr("modelled")} + resourceNames()}};
    for (qsizetype part = 0; part < names.size() - (design.circuit.classes == 0); ++part) {
        table.rows.append(QStringList{names[part]});
        for (const auto kind : Resources::kinds)
            table.rows.last().append(amountText(design.resources.parts[part].*kind));
    }
    return table;
}

QString confirmationText(const SafeDesign& design)
{
    const Difference difference = accuracyDifference(design.reference, design.narrowed);
    QString text =
        tr("On %1 images that did not choose the widths, they give %2%, against %3% in floating point. The loss is %4 "
           "points (95% interval %5 to %6).")
            .arg(design.confirmingImages)
            .arg(decimals(mean(design.narrowed.accuracies), 1), decimals(mean(design.reference.accuracies), 1),
                 decimals(-difference.mean, 1), decimals(-difference.high, 1), decimals(-difference.low, 1));
    if (design.confirmations > 1)
        text += u' ' + tr("Narrower widths failed on those images first, so this figure is somewhat hopeful.");
    return text;
}

QString costLabel(Cost cost)
{
    return QStringList{tr("memory, Mibit"), tr("LUTs, thousands"), tr("period, 1000 cycles")}[int(cost)];
}

double shownCost(const DesignPoint& point, Cost cost)
{
    return point.costs[size_t(cost)] / (cost == Cost::Memory ? 1 << 20 : 1000);
}

QString designLabel(const DesignSpace& space, const DesignPoint& point)
{
    QStringList parts;
    for (size_t a = 0; a < space.axes.size(); ++a)
        parts.append(toQt(space.axes[a].key + '=' + point.values[a]));
    return parts.join(", ");
}

Table frontTable(const DesignSpace& space, Cost cost)
{
    std::vector<int> front;
    for (int i = 0; i < int(space.points.size()); ++i) {
        if (space.onFront(space.points[i], cost))
            front.push_back(i);
    }
    std::ranges::stable_sort(front, {}, [&](int i) { return shownCost(space.points[i], cost); });
    const bool byAccuracy = space.classes > 0;
    Table table{{{costLabel(cost), byAccuracy ? tr("accuracy, %") : tr("agreement"),
                  byAccuracy ? tr("agreement") : tr("unrelated")}}};
    for (const SweepAxis& axis : space.axes)
        table.rows[0].append(translated(parameter(space.points.front().settings, axis.key).label));
    for (const int i : front) {
        const DesignPoint& point = space.points[i];
        if (point.exceedsDevice)
            table.alarms.append(table.rows.size());
        table.rows.append({number(shownCost(point, cost), 4), decimals(point.quality(), byAccuracy ? 1 : 5),
                           decimals(byAccuracy ? point.agreement : point.unrelated, 2)});
        for (const std::string& value : point.values)
            table.rows.last().append(toQt(value));
        table.targets.append({SweptDesign, i});
    }
    return table;
}

} // namespace hmax
