#include "app/figures/HardwareTables.h"

#include "widgets/Translation.h"

namespace hmax {

QString unitName(Unit unit)
{
    return QStringList{tr("Input"), tr("S1"), tr("C1"), tr("S2"), tr("C2"), tr("Band")}[int(unit)];
}

Table performanceTable(const Design& design, const Timing& timing)
{
    const double latency = double(timing.latencyCycles) / design.hardware.clockMhz / 1000;
    const int multipliers = design.s2Multipliers > 0 ? published::euclideanMultipliers : published::multipliers;
    return {{{{}, tr("modelled"), tr("published")},
             {tr("Images a second"), number(timing.imagesPerSecond), number(published::imagesPerSecond)},
             {tr("Period, cycles"), number(timing.periodCycles), grouped(published::periodCycles)},
             {tr("Latency, ms"), number(latency), number(published::latencyMilliseconds)},
             {tr("Bottleneck"), unitName(timing.bottleneck), unitName(Unit::S1)},
             {tr("Multipliers, of %1").arg(published::deviceMultipliers),
              grouped(design.s1Multipliers + design.s2Multipliers), grouped(multipliers)},
             {tr("Prototype memory, Mibit"), number(double(design.prototypeBits) / (1 << 20)),
              number(published::prototypeMebibits)}}};
}

Table stageTable(const Design& design, const Timing& timing)
{
    const auto share = [&](double cycles) { return QString("%1%").arg(100 * cycles / timing.periodCycles, 0, 'f', 1); };
    const auto row = [&](const QString& name, double cycles) {
        return QStringList{name, number(cycles), share(cycles)};
    };
    Table table{{{{}, tr("cycles an image"), tr("of the period")},
                 row(tr("S1 filters"), double(design.s1Cycles())),
                 row(tr("S1 overhead (fitted)"), design.hardware.overheadCycles),
                 row(tr("S1 waits for a band memory"), timing.s1Blocked),
                 row(tr("S1 waits for a frame"), timing.s1Starved),
                 row(tr("S2 matches"), double(design.s2Cycles())),
                 row(tr("S2 waits for a band"), timing.s2Starved)}};
    if (timing.droppedShare > 0)
        table.rows.append({tr("Frames dropped"), {}, QString("%1%").arg(100 * timing.droppedShare, 0, 'f', 1)});
    return table;
}

} // namespace hmax
