// Each function follows the modules of resources/rtl that make up one part. Counts of words and of adders come from
// the Verilog. The factors that are not whole were fitted to Yosys 0.23 on eight designs.
#include "core/hardware/Estimate.h"

#include "core/hardware/Fabric.h"
#include "core/hardware/IntegerClassifier.h"

#include <cmath>

namespace hmax {
namespace {

Resources oneFilter(const Circuit& circuit, const Fabric& fabric)
{
    const int reuse = circuit.hardware.reuse;
    const int folded = circuit.sampleBits() + 1;
    const int tap = circuit.widths.coefficientBits;
    const double window = circuit.largestSize * circuit.sampleBits();
    const double tree = (circuit.multipliers() - 1) * circuit.passBits();
    const double accumulator = reuse > 1 ? circuit.passBits() : 0;

    Resources filter =
        (fabric.logic(1.8 * folded) + fabric.multiplier(folded, tap, 2 * folded + tap)) * circuit.multipliers();
    filter += fabric.multiplexers(0.2 * std::log2(std::min(reuse, circuit.foldedTaps())) * window);
    filter += fabric.adders(tree + accumulator, window + 1.1 * tree + accumulator + circuit.passBits());
    const double narrowing = 1.5 * circuit.columnBits() + 2.5 * std::min(circuit.sampleBits(), circuit.columnBits());
    return filter + fabric.logic(narrowing, 0.9 * circuit.columnBits());
}

Resources filters(const Circuit& circuit, const Fabric& fabric)
{
    const int64_t tapBits = int64_t(circuit.filters) * circuit.multipliers() * circuit.widths.coefficientBits;
    const int rounds = divideUp(circuit.orientations, Circuit::mostAngles) * circuit.hardware.reuse;
    const Resources scans = fabric.logic(200, 200);
    return scans + oneFilter(circuit, fabric) * circuit.filters +
           fabric.memory(tapBits, int64_t(2) * circuit.scales * rounds);
}

Resources windowSums(const Circuit& circuit, const Fabric& fabric)
{
    const int pixel = circuit.widths.pixelBits;
    const int both = circuit.sumBits() + circuit.energyBits();
    return fabric.logic(4.9 * both, 4.4 * both) + fabric.multiplier(pixel + 2, pixel + 1) +
           fabric.memory(pixel, int64_t(circuit.largestSize) * circuit.side) + fabric.memory(both, circuit.side) +
           fabric.memory(both, 1 << bitsToCount(circuit.largestSize + 2)) * 2;
}

Resources normaliser(const Circuit& circuit, const Fabric& fabric)
{
    const int norm = circuit.normBits();
    const int quotient = circuit.quotientBits();
    Resources shared = fabric.adders(1.1 * norm * norm, 1.06 * norm * norm + quotient * norm); // Root and divisor.
    shared += fabric.delay(circuit.filters * circuit.passBits() + circuit.sumBits() + 2 * norm, norm);
    shared += fabric.memory(int64_t(circuit.angles()) * circuit.meanBits(), circuit.scales);

    Resources angle = fabric.adders(6.7 * circuit.responseBits(), 4.4 * circuit.responseBits());
    const int signedSum = circuit.sumBits() + int(circuit.sumBits() != 18); // A sign alone gets no DSP.
    angle += fabric.multiplier(circuit.meanBits(), signedSum, circuit.meanBits() + circuit.sumBits());
    angle += fabric.adders(2.0 * quotient * (norm + 1), quotient * norm) + fabric.delay(quotient, quotient);
    return windowSums(circuit, fabric) + shared + angle * circuit.angles();
}

Resources pooling(const Circuit& circuit, const Fabric& fabric)
{
    const int64_t word = int64_t(circuit.angles()) * circuit.cellBits();
    const int64_t across = circuit.bandCells.front();
    const int64_t narrowed = int64_t(circuit.angles()) * circuit.widths.c1Bits;
    Resources pool = fabric.logic(200 + 9.5 * double(word), double(100 + 5 * word + narrowed));
    pool += fabric.memory(2 * word, across) + fabric.memory(word, across * across);
    if (circuit.levels == 0)
        return pool;
    const auto bands = int64_t(circuit.bandCells.size());
    const int64_t thresholds = narrowed * circuit.levels;
    return pool + fabric.adders(0.8 * double(thresholds)) + fabric.memory(thresholds, bands) +
           fabric.memory(circuit.widths.c1Bits, bands * Circuit::mostAngles << circuit.cellBits()) * 2;
}

Resources oneLane(const Circuit& circuit, const Fabric& fabric)
{
    const int operand = circuit.matchedBits();
    const int side = circuit.sets.back().side;
    const int total = (circuit.euclidean ? 2 : 1) * operand + bitsToCount(int64_t(2) * circuit.pairs() * side * side);
    Resources lane = fabric.logic(4 * operand + 1.65 * total, total);
    if (circuit.euclidean) // Operands of four bits or fewer are squared in LUTs.
        lane += fabric.multiplier(operand + int(operand > 4), operand, 2 * operand) * 2;
    else
        lane += fabric.logic(operand, 3 * operand + 1);
    if (circuit.storedBits < circuit.widths.prototypeBits)
        lane += fabric.multiplexers(std::ldexp(circuit.widths.prototypeBits, circuit.storedBits - 4));
    return lane + fabric.memory(circuit.c2Bits, int64_t(2) * circuit.slotCount()) +
           fabric.multiplexers(0.44 * circuit.c2Bits);
}

Resources classifier(const Circuit& circuit, const Fabric& fabric)
{
    using C = IntegerClassifier;
    const int score = C::weightBits + C::standardBits - 2 + bitsToCount(circuit.features());
    return fabric.logic(110, 100) + fabric.multiplier(circuit.c2Bits + 1, C::gainBits + 1) +
           fabric.multiplier(C::weightBits, C::standardBits) + fabric.memory(score, circuit.classes) * 2 +
           fabric.memory(circuit.c2Bits + C::gainBits, circuit.features()) +
           fabric.memory(C::weightBits, int64_t(circuit.features()) * circuit.classes);
}

} // namespace

ResourceEstimate estimateResources(const Circuit& circuit, Family family)
{
    using enum CircuitPart;
    const Fabric fabric(family);
    const HardwareSettings& hardware = circuit.hardware;
    const int64_t pixels = int64_t(circuit.side) * circuit.side;
    const int64_t prototypeWord = int64_t(circuit.lanes()) * Circuit::anglesCompared * circuit.storedBits;

    ResourceEstimate estimate;
    estimate[Input] = fabric.logic(65, 36) + fabric.memory(circuit.widths.pixelBits, hardware.fifoDepth * pixels);
    estimate[Filters] = filters(circuit, fabric) * hardware.s1Units;
    estimate[FirstPass] = fabric.memory(int64_t(circuit.filters) * circuit.widths.firstPassBits, pixels);
    estimate[Normaliser] = normaliser(circuit, fabric) * hardware.s1Units;
    estimate[Pooling] = pooling(circuit, fabric) * hardware.s1Units +
                        fabric.memory(int64_t(circuit.orientations) * circuit.cellBits(), circuit.allCells());
    estimate[Prototypes] = fabric.memory(prototypeWord, circuit.prototypeWords());
    estimate[Lanes] = (fabric.logic(260, 170) + oneLane(circuit, fabric) * circuit.lanes()) * hardware.s2Units;
    if (circuit.classes > 0)
        estimate[Classifier] = classifier(circuit, fabric);
    return estimate;
}

} // namespace hmax
