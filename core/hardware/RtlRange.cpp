#include "core/hardware/RtlRange.h"

#include "core/network/Parameter.h"
#include "core/network/Topology.h"

#include <set>

namespace hmax {
namespace {

constexpr int leastSide = 16;
constexpr int mostSide = 1024;
constexpr int mostLanes = 2048;
constexpr int mostFilters = 32;

void requireSettings(const Settings& settings)
{
    const auto needs = [&](const std::string& key, const std::string& value) {
        const std::string found = parameter(settings, key).get(settings);
        require(found == value, Text("The Verilog needs %1=%2, and it is %3.").arg(key).arg(value).arg(found));
    };
    const auto keyOf = [&](int layer, const char* row) { return settings.layers[layer].name + '.' + row; };
    needs("datapath.integer", "true");
    needs("input.resize", "square");
    needs("input.pyramid", "false");
    needs("hardware.s1_units", "1");
    needs("hardware.s2_units", "1");
    needs(keyOf(chain::pool, "pooling"), "blocks");
    needs(keyOf(chain::pool, "step"), "0");
    needs(keyOf(chain::match, "border"), "valid");
    needs(keyOf(chain::match, "sampling"), "all");
    needs(keyOf(chain::globalPool, "regions"), "whole");
    require(!settings.first<MatchSettings>().needsAllCosines(), Text("The Verilog has no whitening."));
}

void requireFoldable(const SizeRom& rom)
{
    const Text reason =
        Text("At size %1 the rounded filters are not each even or odd, or one angle uses a filter twice. "
             "The Verilog cannot fold them. Raise datapath.coefficient_bits, or lower s1.rank.")
            .arg(rom.size);
    for (const SizeRom::Pass& pass : rom.passes)
        require(symmetryOf(pass.row) != Symmetry::None && symmetryOf(rom.columns[pass.column]) != Symmetry::None,
                reason);
    for (const std::vector<SizeRom::Use>& uses : rom.uses) {
        std::set<int> used;
        for (const SizeRom::Use use : uses) {
            const bool isZero = std::ranges::count(rom.passes[use.pass].row, 0) == rom.size;
            require(used.insert(use.pass).second || isZero, reason);
        }
    }
}

} // namespace

void requireRtl(const Settings& settings, const Design& design)
{
    requireSettings(settings);
    const Circuit& circuit = design.circuit;
    const auto within = [](const Text& what, int value, int least, int most) {
        require(
            value >= least && value <= most,
            Text("The Verilog takes %1 to %2 %3, and this design has %4.").arg(least).arg(most).arg(what).arg(value));
    };
    within(Text("pixels a side"), circuit.side, std::max(leastSide, circuit.largestSize + 1), mostSide);
    within(Text("angles"), circuit.orientations, 1, Circuit::mostAngles);
    within(Text("filters at once"), circuit.filters, 1, mostFilters);
    within(Text("lanes"), circuit.lanes(), 1, mostLanes);
    within(Text("cells a side of a prototype"), circuit.sets.front().side, 2, circuit.bandCells.front());
    require(std::ranges::count(circuit.sets, 0, &Circuit::Set::count) == 0,
            Text("The Verilog needs a prototype of each size."));
    if (const std::optional<Text> idle = design.idlePrototypes())
        throw UsageError(*idle);
    for (const SizeRom& rom : circuit.roms)
        requireFoldable(rom);

    // A distance leaves in two cycles at most, or in the classifier's time for it.
    const int64_t sending = int64_t(circuit.features()) * (circuit.classes > 0 ? circuit.classes + 3 : 2);
    require(sending < std::max(design.s1Cycles(), design.s2Cycles()),
            Text("Sending and classifying C2 would take %1 cycles, which is longer than an image does. Use fewer "
                 "prototypes or classes, or raise hardware.reuse.")
                .arg(sending));
}

} // namespace hmax
