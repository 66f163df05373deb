#include "app/figures/HardwareTables.h"

#include "app/workspace/Selection.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {

QString unitName(Unit unit)
{
    return QStringList{tr("Input"), tr("S1"), tr("C1"), tr("S2"), tr("C2"), tr("Band")}[int(unit)];
}

Table performanceTable(const Design& design, const Timing& timing)
{
    const double latency = double(timing.latencyCycles) / design.hardware.clockMhz / 1000;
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
                 row(tr("S1 overhead (fitted)"), design.hardware.overheadCycles),
                 row(tr("S1 waits for memory"), timing.s1Blocked),
                 row(tr("S1 waits for a frame"), timing.s1Starved),
                 row(tr("S2 matches"), double(design.s2Cycles())),
                 row(tr("S2 waits for a band"), timing.s2Starved)}};
    if (timing.droppedShare > 0)
        table.rows.append({tr("Frames dropped"), {}, QString("%1%").arg(100 * timing.droppedShare, 0, 'f', 1)});
    return table;
}

Table resourceTable(const Design& design)
{
    const bool euclidean = design.s2Multipliers > 0;
    const auto mebibits = [](int64_t bits) { return number(double(bits) / (1 << 20)); };
    const QString none = number(unknown);
    const auto synthesised = [&](const QString& name, published::Resource resource) {
        return QStringList{name, none, grouped(euclidean ? resource.euclidean : resource.manhattan),
                           grouped(resource.available)};
    };
    Table table{
        {{{}, tr("modelled"), tr("published"), tr("device")},
         {tr("Multipliers"), grouped(design.multipliers()),
          grouped(euclidean ? published::euclideanMultipliers : published::multipliers),
          grouped(published::deviceMultipliers)},
         {tr("Memory, Mibit"), mebibits(design.memory.total()), none, mebibits(published::deviceMemoryBits)},
         {tr("Prototypes, Mibit"), mebibits(design.memory.prototypes), number(published::prototypeMebibits), none},
         synthesised(tr("RAM blocks"), published::ramBlocks),
         synthesised(tr("Registers"), published::registers),
         synthesised(tr("LUTs"), published::lookUpTables),
         {tr("Power, W"), none, number(published::watts), none}}};
    if (design.multipliers() > published::deviceMultipliers)
        table.alarms.append(1);
    if (design.memory.total() > published::deviceMemoryBits)
        table.alarms.append(2);
    return table;
}

QString costLabel(Cost cost)
{
    return QStringList{tr("memory, Mibit"), tr("adders, 1000 bits"), tr("period, 1000 cycles")}[int(cost)];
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
    Table table{{{costLabel(cost), tr("agreement"), tr("unrelated")}}};
    for (const SweepAxis& axis : space.axes)
        table.rows[0].append(translated(parameter(space.points.front().settings, axis.key).label));
    for (const int i : front) {
        const DesignPoint& point = space.points[i];
        if (point.exceedsDevice)
            table.alarms.append(table.rows.size());
        table.rows.append(
            {number(shownCost(point, cost), 4), decimals(point.agreement, 5), decimals(point.unrelated, 2)});
        for (const std::string& value : point.values)
            table.rows.last().append(toQt(value));
        table.targets.append({SweptDesign, i});
    }
    return table;
}

} // namespace hmax
