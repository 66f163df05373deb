#include "core/hardware/Memories.h"

#include "core/backends/BestMatches.h"
#include "core/hardware/Chain.h"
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

Memory firstPassVector(const Result& result)
{
    Memory memory{"first_pass", integerFilters(result.network).firstPassFormat()};
    std::map<std::pair<int, int>, std::pair<int, std::vector<int64_t>>> maps;
    visitS1Codes(result, [&](int scale, int, bool firstPass, int plane, int, std::span<const double> codes) {
        if (!firstPass)
            return;
        auto& [cols, values] = maps[{scale, plane}];
        cols = int(codes.size());
        for (const double code : codes)
            values.push_back(memory.format.fitted(int64_t(code)));
    });
    for (const auto& [place, map] : maps) {
        memory.maps.push_back({label("scale", place.first, "column filter", place.second),
                               int(map.second.size()) / map.first, map.first});
        memory.codes.insert(memory.codes.end(), map.second.begin(), map.second.end());
    }
    return memory;
}

} // namespace

std::vector<Memory> romsOf(const Network& network)
{
    const DatapathSettings& widths = network.settings.datapath;
    Memory coefficients{"coefficients", {widths.coefficientBits, true}};
    Memory means{"means", {2, true}};
    for (const SizeRom& rom : integerFilters(network).roms()) {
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
    int unit = 0;
    for (const PrototypeSet& set : network.dictionaryOf(chain::match).sets) {
        Memory& rom = roms.emplace_back(Memory{"prototypes_" + std::to_string(set.side), {widths.prototypeBits}});
        for (int i = 0; i < set.count(); ++i, ++unit)
            append(rom, {"prototype " + std::to_string(unit), set.planes * set.side, set.side},
                   integerMatcher(network).prototype(unit).values(), codesPerUnit(widths.prototypeBits, widths));
    }
    return roms;
}

std::vector<Memory> vectorsOf(const Result& result)
{
    const DatapathSettings& widths = integerFilters(result.network).datapath();
    const int c1Bits = result.settings().datapath.c1Bits;
    Memory c2{"c2",
              integerMatcher(result.network).distanceFormat(),
              {{"distances", 1, int(result.at(chain::globalPool).best->units.size())}}};
    for (const Match& match : result.at(chain::globalPool).best->units)
        c2.codes.push_back(match.found() ? match.code : c2.format.highest());
    return {layerVector("pixels", "level", result.maps(inputLayer), widths.pixelBits, whiteCode(widths)),
            firstPassVector(result),
            layerVector("s1", "scale", result.maps(chain::filter), widths.s1Bits, codesPerUnit(widths.s1Bits, widths)),
            layerVector("c1", "band", result.maps(chain::pool), c1Bits, codesPerUnit(c1Bits, widths)), c2};
}

} // namespace hmax
