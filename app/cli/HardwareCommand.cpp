#include "app/cli/Command.h"
#include "app/figures/HardwareTables.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

Outcome reportHardware(Invocation& call)
{
    const Design design(call.settings());
    const Timing timing = simulate(design);
    const QJsonObject json{{"period_cycles", timing.periodCycles},
                           {"latency_cycles", qint64(timing.latencyCycles)},
                           {"images_per_second", timing.imagesPerSecond},
                           {"bottleneck", unitName(timing.bottleneck)},
                           {"s1_cycles", qint64(design.s1Cycles())},
                           {"s2_cycles", qint64(design.s2Cycles())},
                           {"overhead_cycles", design.hardware.overheadCycles},
                           {"dropped_share", timing.droppedShare},
                           {"multipliers", design.s1Multipliers + design.s2Multipliers},
                           {"prototype_bits", qint64(design.prototypeBits)},
                           {"c2_bits", design.c2Bits}};
    return {json,
            alignedText(performanceTable(design, timing).rows) + u'\n' + alignedText(stageTable(design, timing).rows)};
}

} // namespace

Command hardwareCommand()
{
    return {"hardware",     "",    0, 0, tr("Simulate the FPGA pipeline. It starts from preset fpga."), {},
            reportHardware, "fpga"};
}

} // namespace hmax
