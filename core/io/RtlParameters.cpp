#include "core/io/RtlParameters.h"

#include "core/hardware/Levels.h"
#include "core/hardware/Timing.h"

#include <cmath>
#include <map>

namespace hmax {
namespace {

using Entries = std::vector<int64_t>;

class Header {
public:
    void remark(const std::string& words) { m_text += "\n// " + words + '\n'; }

    void number(const std::string& name, int64_t value, const std::string& type = "int")
    {
        const std::string literal = (type == "longint" ? "64'sd" : "") + std::to_string(value);
        m_text += "localparam " + type + ' ' + name + " = " + literal + ";\n";
    }

    /// 32 bits an entry, the first entry lowest.
    void table(const std::string& name, const Entries& entries)
    {
        constexpr size_t entriesALine = 8;
        m_text += "localparam logic [32*" + std::to_string(entries.size()) + "-1:0] " + name + " = {";
        for (size_t done = 0; done < entries.size(); ++done) {
            m_text += done == 0 ? "" : ",";
            m_text += done % entriesALine == 0 ? "\n    " : " ";
            m_text += "32'd" + std::to_string(entries[entries.size() - 1 - done]);
        }
        m_text += "\n};\n";
    }

    /// The least of the shifts, the bits that the rest takes, and that rest for each scale.
    void shifts(const std::string& name, Entries shifts)
    {
        const auto [least, most] = std::ranges::minmax(shifts);
        for (int64_t& shift : shifts)
            shift -= least;
        number("LEAST_" + name, least);
        number(name + "_BITS", std::max(1, bitsToCount(most - least + 1)));
        table(name + 'S', shifts);
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text = "// The parameters of one design, written by HMAX Explorer, format 1. settings.json has its\n"
                         "// settings. The memories depend on these, so write them all again to change one.\n"
                         "// A table lists its last entry first.\n";
};

void addSizes(Header& header, const Circuit& circuit)
{
    header.remark("Sizes.");
    header.number("SIDE", circuit.side);
    header.number("FIFO_DEPTH", circuit.hardware.fifoDepth);
    header.number("OVERHEAD_CYCLES", circuit.hardware.overheadCycles);
    header.number("ANGLES", circuit.orientations);
    header.number("SCALES", circuit.scales);
    header.number("LARGEST_SIZE", circuit.largestSize);
    header.number("FILTERS", circuit.filters);
    header.number("REUSE", circuit.hardware.reuse);
    header.number("MULTIPLIERS", circuit.multipliers());
    header.number("LEVELS", circuit.levels);
    header.number("BANDS", int64_t(circuit.bandCells.size()));
    header.number("MOST_CELLS", circuit.bandCells.front());
    header.number("ALL_CELLS", circuit.allCells());
    header.number("SETS", int64_t(circuit.sets.size()));
    header.number("LARGEST_SIDE", circuit.sets.back().side);
    header.number("LANES", circuit.lanes());
    header.number("SLOTS", circuit.slotCount());
    header.number("PROTOTYPE_WORDS", circuit.prototypeWords());
    header.number("FEATURES", circuit.features());
}

void addArithmetic(Header& header, const Circuit& circuit)
{
    const DatapathSettings& widths = circuit.widths;
    header.remark("Arithmetic.");
    header.number("ROUND_NEAREST", int(widths.rounding == Rounding::Nearest));
    header.number("WRAP", int(widths.overflow == Overflow::Wrap));
    header.number("EUCLIDEAN", int(circuit.euclidean));
    header.number("PIXEL_BITS", widths.pixelBits);
    header.number("COEFFICIENT_BITS", widths.coefficientBits);
    header.number("COLUMN_BITS", circuit.columnBits());
    header.number("FIRST_PASS_BITS", widths.firstPassBits);
    header.number("SAMPLE_BITS", circuit.sampleBits());
    header.number("PASS_BITS", circuit.passBits());
    header.number("SUM_BITS", circuit.sumBits());
    header.number("ENERGY_BITS", circuit.energyBits());
    header.number("NORM_BITS", circuit.normBits());
    header.number("MEAN_BITS", circuit.meanBits());
    header.number("RESPONSE_BITS", circuit.responseBits());
    header.number("QUOTIENT_BITS", circuit.quotientBits());
    header.number("S1_BITS", widths.s1Bits);
    header.number("C1_BITS", widths.c1Bits);
    header.number("CELL_BITS", circuit.cellBits());
    header.number("PROTOTYPE_BITS", widths.prototypeBits);
    header.number("STORED_BITS", circuit.storedBits);
    header.number("C2_BITS", circuit.c2Bits);
}

/// Tables in the order of their names.
void addTables(Header& header, const std::map<std::string, Entries>& tables)
{
    for (const auto& [name, entries] : tables)
        header.table(name, entries);
}

void addScales(Header& header, const Circuit& circuit)
{
    std::map<std::string, Entries> ofScales;
    std::map<std::string, Entries> ofPasses;
    Entries firstShifts;
    Entries outputShifts;
    for (size_t scale = 0; scale < circuit.roms.size(); ++scale) {
        const SizeRom& rom = circuit.roms[scale];
        const int largerSize = circuit.roms[std::min(scale | 1, circuit.roms.size() - 1)].size;
        ofScales["SIZES"].push_back(rom.size);
        ofScales["RADIUS_ROWS"].push_back(int64_t(rom.size / 2) * circuit.side);
        ofScales["LAST_OF_LINES"].push_back(rom.size * circuit.side - 1);
        ofScales["FIRST_ROWS"].push_back(largerSize / 2 + rom.size / 2);
        ofScales["FIRST_COLUMNS"].push_back(largerSize / 2);
        firstShifts.push_back(rom.firstPassShift);
        outputShifts.push_back(rom.outputShift);
        for (const int second : {0, 1}) {
            int64_t odd = 0;
            for (size_t filter = 0; filter < rom.passes.size(); ++filter) {
                const SizeRom::Pass& pass = rom.passes[filter];
                odd |= int64_t(symmetryOf(second ? pass.row : rom.columns[pass.column]) == Symmetry::Odd) << filter;
            }
            ofPasses["ODD_FILTERS"].push_back(odd);
            ofPasses["TAP_ADDRESSES"].push_back(int64_t(2 * scale + second) * circuit.hardware.reuse);
        }
    }
    header.remark("For each filter size.");
    addTables(header, ofScales);
    header.shifts("FIRST_SHIFT", firstShifts);
    header.shifts("OUTPUT_SHIFT", outputShifts);
    header.remark("For each size's two passes. A set of filters has one bit a filter.");
    addTables(header, ofPasses);
}

void addAngles(Header& header, const Circuit& circuit)
{
    Entries added;
    Entries subtracted;
    Entries wired(circuit.orientations);
    for (int angle = 0; angle < circuit.orientations; ++angle) {
        for (const SizeRom& rom : circuit.roms) {
            added.push_back(0);
            subtracted.push_back(0);
            for (const SizeRom::Use use : rom.uses[angle])
                (use.sign > 0 ? added : subtracted).back() |= int64_t(1) << use.pass;
            subtracted.back() &= ~added.back(); // Only a filter of zeros is used twice.
            wired[angle] |= added.back() | subtracted.back();
        }
    }
    header.remark("The filters of each angle: at any size, and then at each size.");
    header.table("WIRED_FILTERS", wired);
    header.table("ADDED_FILTERS", added);
    header.table("SUBTRACTED_FILTERS", subtracted);
}

void addBands(Header& header, const Design& design, const PoolSettings& pool)
{
    std::map<std::string, Entries> tables;
    int64_t address = 0;
    for (int band = 0; band < int(design.bands.size()); ++band) {
        const int64_t cells = design.circuit.bandCells[band];
        const int blockSide = (pool.poolSize + band * pool.poolGrowth) / 2;
        tables["BLOCK_SIDES"].push_back(blockSide);
        tables["BAND_CELLS"].push_back(cells);
        tables["BAND_EXTENTS"].push_back(cells > 0 ? (cells + 1) * blockSide : 0);
        tables["BAND_SETS"].push_back(int64_t(design.bands[band].matchings.size()));
        tables["BAND_ADDRESSES"].push_back(address);
        address += cells * cells;
    }
    header.remark("For each band. Its sets are the prototype sizes that fit.");
    addTables(header, tables);
}

void addPrototypes(Header& header, const Circuit& circuit, const Dictionary& dictionary)
{
    std::map<std::string, Entries> tables;
    int slots = 0;
    for (const Circuit::Set& set : circuit.sets) {
        slots += circuit.groupsOf(set);
        tables["PROTOTYPE_SIDES"].push_back(set.side);
        tables["LAST_SLOTS"].push_back(slots - 1);
        tables["LAST_LANES"].push_back((set.count - 1) % circuit.lanes());
    }
    header.remark("For each prototype size.");
    addTables(header, tables);

    Entries codes;
    if (circuit.storedBits < circuit.widths.prototypeBits) {
        std::vector<LevelTable> levels = prototypeLevels(dictionary, circuit.widths);
        levels.resize(Circuit::mostAngles);
        for (LevelTable& table : levels) {
            table.resize(size_t(1) << circuit.storedBits);
            codes.insert(codes.end(), table.begin(), table.end());
        }
    }
    header.remark("If the prototypes hold level numbers: for each of four angles, the code of each number.");
    header.table("PROTOTYPE_LEVELS", codes.empty() ? Entries(1) : codes);
}

void addClassifier(Header& header, const IntegerClassifier* classifier)
{
    header.remark("The classifier, if there are classes. classes.txt names them in order.");
    header.number("CLASSES", classifier ? int64_t(classifier->biases.size()) : 0);
    header.number("GAIN_BITS", IntegerClassifier::gainBits);
    header.number("GAIN_SHIFT", classifier ? classifier->gainShift : 0);
    header.number("STANDARD_BITS", IntegerClassifier::standardBits);
    header.number("WEIGHT_BITS", IntegerClassifier::weightBits);
    header.number("SCORE_BITS", classifier ? classifier->scoreBits : 1);
}

void addBench(Header& header, const Design& design, int vectorImages)
{
    const HardwareSettings& hardware = design.hardware();
    const Timing timing = simulate(design);
    const double arrival = hardware.arrivalRate > 0 ? hardware.clockMhz * 1e6 / hardware.arrivalRate : 0;
    header.remark("For the bench.");
    header.number("VECTOR_IMAGES", vectorImages);
    header.number("FREE_IMAGES", std::max(hardware.images, 3));
    header.number("ARRIVAL_CYCLES", std::llround(arrival), "longint");
    header.number("MODELLED_PERIOD", std::llround(timing.periodCycles), "longint");
    header.number("MODELLED_LATENCY", timing.latencyCycles, "longint");
    header.number("CLOCK_HERTZ", std::llround(hardware.clockMhz * 1e6), "longint");
}

} // namespace

std::string rtlParameters(const Network& network, const Design& design, const IntegerClassifier* classifier,
                          int vectorImages)
{
    Header header;
    addSizes(header, design.circuit);
    addArithmetic(header, design.circuit);
    addScales(header, design.circuit);
    addAngles(header, design.circuit);
    addBands(header, design, network.settings.first<PoolSettings>());
    addPrototypes(header, design.circuit, network.dictionaryOf(chain::match));
    addClassifier(header, classifier);
    addBench(header, design, vectorImages);
    return header.text();
}

} // namespace hmax
