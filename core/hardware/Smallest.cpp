#include "core/hardware/Smallest.h"

#include "core/hardware/Timing.h"

#include <cmath>

namespace hmax {
namespace {

constexpr int mostUnits = 64;

/// Those that fit come first. Among them, the Verilog covers only single units, and then the sum of shares decides.
std::tuple<double, int, double> standingOf(const Design& design)
{
    double shares = 0;
    for (const auto kind : Resources::kinds)
        shares += design.resources.total().*kind / design.device().capacity.*kind;
    return {std::max(1.0, design.utilisation()), design.hardware().s1Units + design.hardware().s2Units, shares};
}

/// The least count that gives each number of rounds over `work` things, rising.
std::vector<int> usefulCounts(int work)
{
    std::vector<int> counts;
    for (int rounds = work; rounds >= 1; --rounds) {
        if (counts.empty() || counts.back() != divideUp(work, rounds))
            counts.push_back(divideUp(work, rounds));
    }
    return counts;
}

} // namespace

Design smallestDesign(const Design& design, double imagesPerSecond)
{
    HardwareSettings hardware = design.hardware();
    hardware.s1Units = hardware.s2Units = hardware.reuse = 1;
    hardware.lanes = std::ranges::max(design.circuit.sets, {}, &Circuit::Set::count).count;
    hardware.arrivalRate = 0;
    const Design single = design.with(hardware);
    const double period = hardware.clockMhz * 1e6 / imagesPerSecond;
    const auto unitsFor = [](int64_t cycles, double allowed) {
        return int(std::clamp(std::ceil(double(cycles) / std::max(allowed, 1.0)), 1.0, double(mostUnits)));
    };
    const int fewestS1 = unitsFor(single.s1Cycles(), period - hardware.overheadCycles);
    const int fewestS2 = unitsFor(single.s2Cycles(), period);

    // The handshake costs some time, so a unit more than the bare work asks for may be needed.
    std::optional<Design> best;
    const auto consider = [&] {
        const Design trial = single.with(hardware);
        const auto busiest = double(std::max(trial.s1Cycles(), trial.s2Cycles()));
        const bool promising = busiest <= period && (!best || standingOf(trial) < standingOf(*best));
        if (promising && simulate(trial).periodCycles <= period)
            best = trial;
    };
    const std::vector<int> lanes = usefulCounts(single.circuit.lanes());
    for (const int moreS1 : {0, 1}) {
        for (const int moreS2 : {0, 1, fewestS2}) {
            hardware.s1Units = std::min(fewestS1 + moreS1, mostUnits);
            hardware.s2Units = std::min(fewestS2 + moreS2, mostUnits);
            for (const int reuse : usefulCounts(design.circuit.foldedTaps())) {
                hardware.reuse = reuse;
                for (const int count : lanes) {
                    hardware.lanes = count;
                    for (hardware.fifoDepth = 1; hardware.fifoDepth <= 2; ++hardware.fifoDepth)
                        consider();
                }
            }
        }
    }
    if (!best)
        throw Error(
            Text("No design reaches %1 images a second at %2 MHz. Raise hardware.clock_mhz, or lower input.size.")
                .arg(imagesPerSecond)
                .arg(hardware.clockMhz));
    hardware = best->hardware();
    hardware.arrivalRate = design.hardware().arrivalRate;
    return design.with(hardware);
}

Text shortageOf(const Design& design)
{
    const std::array names{Text("LUTs"), Text("registers"), Text("DSPs"), Text("block RAMs")};
    std::optional<Text> list;
    for (size_t i = 0; i < names.size(); ++i) {
        const double needed = design.resources.total().*Resources::kinds[i];
        const double available = design.device().capacity.*Resources::kinds[i];
        const Text entry =
            Text("%1 %2 of its %3").arg(int64_t(std::ceil(needed))).arg(names[i]).arg(int64_t(available));
        if (needed > available)
            list = list ? Text("%1, %2").arg(*list).arg(entry) : entry;
    }
    return Text("The %1 is too small: the design needs %2.").arg(design.device().title).arg(list.value_or(Text()));
}

} // namespace hmax
