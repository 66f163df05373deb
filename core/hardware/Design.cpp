#include "core/hardware/Design.h"

#include "core/backends/Pooling.h"
#include "core/network/Network.h"
#include "core/recognition/Classifier.h"

namespace hmax {
namespace {

int64_t sharedAmong(int64_t cycles, int units)
{
    return (cycles + units - 1) / units;
}

Circuit circuitOf(const Settings& settings, const Model* model)
{
    if (!model || !isPlainChain(settings))
        return {settings, nullptr, 0};
    const int classes = model->classifier ? int(model->classifier->classes.size()) : 0;
    return {settings, model->of(settings.layers[chain::match].name).dictionary.get(), classes};
}

} // namespace

Design::Design(const Settings& settings, const Model* model) : circuit(circuitOf(settings, model))
{
    const Shape filtered = outlines(settings)[chain::filter];
    for (const hmax::Scale& scale : filtered.scales)
        scales.push_back({.filterSize = scale.filterSide, .pixels = int64_t(scale.filtered.cells())});
    for (const hmax::Band& pooled : layOutBands(filtered, settings.first<PoolSettings>()))
        bands.push_back({pooled.scales});
    schedule();
    if (s2Cycles() == 0)
        throw UsageError(
            Text("No prototype fits the hardware's C1: at %1 × %1 pixels its largest band has a side of %2, "
                 "and the smallest prototype %3. Raise input.size.")
                .arg(circuit.side)
                .arg(circuit.bandCells.front())
                .arg(circuit.sets.front().side));
    countMemory(settings);
}

Design Design::with(const HardwareSettings& other) const
{
    Design design = *this;
    design.circuit.hardware = other;
    design.memory.fifo = memory.fifo / hardware().fifoDepth * other.fifoDepth;
    design.schedule();
    return design;
}

void Design::schedule()
{
    const int s1Rounds = divideUp(circuit.orientations, Circuit::mostAngles) * hardware().reuse;
    for (Scale& scale : scales)
        scale.passCycles = sharedAmong(scale.pixels * s1Rounds, hardware().s1Units);
    for (size_t b = 0; b < bands.size(); ++b) {
        bands[b].matchings.clear();
        for (const Circuit::Set& set : circuit.sets) {
            const int64_t places = circuit.bandCells[b] - set.side + 1;
            const int64_t cyclesAPlace = int64_t(set.side) * set.side * circuit.pairs() * circuit.groupsOf(set);
            if (places > 0)
                bands[b].matchings.push_back(
                    {set.side, sharedAmong(places * places * cyclesAPlace, hardware().s2Units)});
        }
    }
    resources = estimateResources(circuit, device().family);
}

void Design::countMemory(const Settings& settings)
{
    const auto& filter = settings.first<FilterSettings>();
    const DatapathSettings& widths = circuit.widths;
    const int rounds = divideUp(circuit.orientations, Circuit::mostAngles);
    memory.fifo = hardware().fifoDepth * loadCycles() * widths.pixelBits;
    memory.firstPass = loadCycles() * circuit.filters * widths.firstPassBits;
    for (const int size : filter.sizes)
        memory.coefficients += int64_t(rounds) * circuit.filters * (size / 2 + 1) * widths.coefficientBits;
    memory.bands = circuit.allCells() * circuit.orientations * circuit.cellBits();
    for (const auto& [side, count] : circuit.sets)
        memory.prototypes += int64_t(count) * circuit.comparedPlanes * side * side * circuit.storedBits;
    memory.c2 = int64_t(circuit.features()) * settings.first<GlobalPoolSettings>().scope.regionCount() * circuit.c2Bits;
}

int Design::multipliers() const
{
    const int squarers = 1;
    const int ofS1 = hardware().s1Units * (circuit.filters * circuit.multipliers() + squarers);
    const int comparators =
        hardware().s2Units * hardware().lanes * std::min(circuit.comparedPlanes, Circuit::anglesCompared);
    return ofS1 + (circuit.euclidean ? comparators : 0);
}

double Design::utilisation() const
{
    double most = 0;
    for (const auto kind : Resources::kinds)
        most = std::max(most, resources.total().*kind / device().capacity.*kind);
    return most;
}

std::optional<Text> Design::idlePrototypes() const
{
    int idle = 0;
    for (const Circuit::Set& set : circuit.sets)
        idle += set.side > circuit.bandCells.front() ? set.count : 0;
    if (idle == 0)
        return {};
    return Text("%1 prototypes fit nowhere, since the largest band has a side of %2. They take memory and give no "
                "feature. Leave their sizes out of s2.sizes, or raise input.size.")
        .arg(idle)
        .arg(circuit.bandCells.front());
}

int64_t Design::s1Cycles() const
{
    int64_t cycles = 0;
    for (const Scale& scale : scales)
        cycles += 2 * scale.passCycles;
    return cycles;
}

int64_t Design::s2Cycles() const
{
    int64_t cycles = 0;
    for (const Band& band : bands) {
        for (const Matching& matching : band.matchings)
            cycles += matching.cycles;
    }
    return cycles;
}

} // namespace hmax
