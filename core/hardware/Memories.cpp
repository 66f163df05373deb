#include "core/hardware/Memories.h"

#include "core/backends/BestMatches.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Levels.h"
#include "core/hardware/Signals.h"

#include <bit>
#include <cmath>
#include <map>

namespace hmax {
namespace {

std::string label(const char* first, int64_t a, const char* second, int64_t b)
{
    return first + (' ' + std::to_string(a)) + ", " + second + ' ' + std::to_string(b);
}

/// Unknown cells hold 0.
void append(Memory& memory, Memory::Map map, std::span<const float> values, double codesPerUnit)
{
    memory.maps.push_back(std::move(map));
    for (const float value : values)
        memory.codes.push_back(std::isnan(value) ? 0 : std::llround(value * codesPerUnit));
}

Memory layerVector(const char* name, const char* scaleName, const Maps& layer, int bits, double codesPerUnit)
{
    Memory memory{name, {bits}};
    for (int scale = 0; scale < int(layer.size()); ++scale) {
        for (int plane = 0; plane < layer[scale].planes(); ++plane)
            append(memory, {label(scaleName, scale, "plane", plane), layer[scale].rows(), layer[scale].cols()},
                   layer[scale].plane(plane), codesPerUnit);
    }
    return memory;
}

Circuit circuitOf(const Network& network)
{
    integerFilters(network);
    return {network.settings, &network.dictionaryOf(chain::match), 0};
}

/// The signals inside S1, which no layer keeps. The first pass comes first.
std::vector<Memory> innerVectors(const Result& result)
{
    struct Kind {
        Signal signal;
        const char* name;
        const char* planeName;
    };
    constexpr std::array kinds{Kind{Signal::FirstPass, "first_pass", "column filter"},
                               Kind{Signal::SecondPass, "second_pass", "row filter"},
                               Kind{Signal::Sum, "window_sum", "plane"},
                               Kind{Signal::Energy, "window_energy", "plane"},
                               Kind{Signal::Response, "response", "plane"},
                               Kind{Signal::Norm, "norm", "plane"}};
    struct Rows {
        int cols = 0;
        std::vector<double> codes;
    };
    std::map<Signal, std::map<std::pair<int, int>, Rows>> maps;
    visitS1Codes(result, [&](int scale, int, Signal signal, int plane, int, std::span<const double> codes) {
        Rows& rows = maps[signal][{scale, plane}];
        rows.cols = int(codes.size());
        rows.codes.insert(rows.codes.end(), codes.begin(), codes.end());
    });

    const Circuit circuit = circuitOf(result.network);
    std::vector<Memory> vectors;
    for (const Kind& kind : kinds) {
        Memory& memory = vectors.emplace_back(Memory{kind.name, formatOf(kind.signal, circuit)});
        for (const auto& [place, rows] : maps[kind.signal]) {
            const int height = int(rows.codes.size()) / rows.cols;
            memory.maps.push_back({label("scale", place.first, kind.planeName, place.second), height, rows.cols});
            for (const double code : rows.codes)
                memory.codes.push_back(memory.format.fitted(int64_t(code)));
        }
    }
    return vectors;
}

/// Each table is filled up to a power of two, so that a plane's number and a level's together are an address.
void appendTable(Memory& memory, const std::string& name, LevelTable table, int numberBits)
{
    table.resize(size_t(1) << numberBits);
    memory.maps.push_back({name, 1, int(table.size())});
    memory.codes.insert(memory.codes.end(), table.begin(), table.end());
}

std::vector<Memory> levelRoms(const Network& network, const Circuit& circuit)
{
    std::vector<Memory> roms;
    if (circuit.levels > 0) {
        Memory& rom = roms.emplace_back(Memory{"c1_levels", {circuit.widths.c1Bits}});
        const PerMap<LevelTable> tables = bandLevels(network);
        for (int band = 0; band < int(tables.size()); ++band) {
            for (int plane = 0; plane < int(tables[band].size()); ++plane)
                appendTable(rom, label("band", band, "plane", plane), tables[band][plane], circuit.cellBits());
        }
    }
    if (circuit.storedBits < circuit.widths.prototypeBits) {
        Memory& rom = roms.emplace_back(Memory{"prototype_levels", {circuit.widths.prototypeBits}});
        for (const LevelTable& table : prototypeLevels(network.dictionaryOf(chain::match), circuit.widths))
            appendTable(rom, "plane " + std::to_string(rom.maps.size()), table, circuit.storedBits);
    }
    return roms;
}

} // namespace

std::vector<Memory> romsOf(const Network& network)
{
    const Circuit circuit = circuitOf(network);
    Memory coefficients{"coefficients", {circuit.widths.coefficientBits, true}};
    Memory means{"means", {2, true}};
    for (const SizeRom& rom : circuit.roms) {
        const std::string size = "size " + std::to_string(rom.size);
        coefficients.maps.push_back({size + ", column filters", int(rom.columns.size()), rom.size});
        coefficients.maps.push_back({size + ", row filters", int(rom.passes.size()), rom.size});
        std::ranges::copy(rom.taps(), std::back_inserter(coefficients.codes));
        means.maps.push_back({size, 1, int(rom.means.size())});
        for (const int64_t mean : rom.means) {
            means.codes.push_back(mean);
            means.format.bits = std::max(means.format.bits, int(std::bit_width(uint64_t(std::abs(mean)))) + 1);
        }
    }
    std::vector<Memory> roms{coefficients, means};
    std::ranges::move(prototypeRoms(network, circuit), std::back_inserter(roms));
    std::ranges::move(levelRoms(network, circuit), std::back_inserter(roms));
    return roms;
}

std::vector<Memory> prototypeRoms(const Network& network, const Circuit& circuit)
{
    const Dictionary& dictionary = network.dictionaryOf(chain::match);
    const bool numbered = circuit.storedBits < circuit.widths.prototypeBits;
    const std::vector<LevelTable> tables =
        numbered ? prototypeLevels(dictionary, circuit.widths) : std::vector<LevelTable>();
    std::vector<Memory> roms;
    int unit = 0;
    for (const PrototypeSet& set : dictionary.sets) {
        Memory& rom = roms.emplace_back(Memory{"prototypes_" + std::to_string(set.side), {circuit.storedBits}});
        for (int i = 0; i < set.count(); ++i, ++unit)
            rom.maps.push_back({"prototype " + std::to_string(unit), set.planes * set.side, set.side});
        for (const float value : set.values) {
            int64_t word = prototypeCode(value, circuit.widths);
            if (numbered) {
                const LevelTable& table = tables[rom.codes.size() / set.side / set.side % set.planes];
                word = std::ranges::lower_bound(table, word) - table.begin();
            }
            rom.codes.push_back(word);
        }
    }
    return roms;
}

Memory pixelVector(const Result& result)
{
    const DatapathSettings& widths = integerFilters(result.network).datapath();
    return layerVector("pixels", "level", result.maps(inputLayer), widths.pixelBits, whiteCode(widths));
}

Memory c2Vector(const Result& result)
{
    const Format format = integerMatcher(result.network).distanceFormat();
    const std::vector<Match>& matches = result.at(chain::globalPool).best->units;
    Memory c2{"c2", format, {{"distances", 1, int(matches.size())}}};
    for (const Match& match : matches)
        c2.codes.push_back(match.found() ? match.code : format.highest());
    return c2;
}

std::vector<Memory> vectorsOf(const Result& result)
{
    std::vector<Memory> vectors = innerVectors(result);
    const DatapathSettings& widths = result.settings().datapath;
    const auto layer = [&](const char* name, const char* scaleName, int index, int bits) {
        return layerVector(name, scaleName, result.maps(index), bits, codesPerUnit(bits, widths));
    };
    vectors.insert(vectors.begin() + 1, {layer("s1", "scale", chain::filter, widths.s1Bits),
                                         layer("c1", "band", chain::pool, widths.c1Bits), c2Vector(result)});
    vectors.insert(vectors.begin(), pixelVector(result));
    return vectors;
}

} // namespace hmax
