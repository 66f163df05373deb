#include "core/io/HardwareFiles.h"

#include "core/base/Limits.h"
#include "core/hardware/Chain.h"
#include "core/io/HexFile.h"
#include "core/io/Json.h"
#include "core/io/SettingsFile.h"

#include <nlohmann/json.hpp>

namespace hmax {
namespace {

constexpr int formatVersion = 2;

Json describeSize(const SizeRom& rom, size_t address)
{
    const auto symmetry = [](const std::vector<int>& taps) {
        return std::array{"even", "odd", "none"}[size_t(symmetryOf(taps))];
    };
    Json columnSymmetries = Json::array();
    for (const std::vector<int>& column : rom.columns)
        columnSymmetries.push_back(symmetry(column));
    Json sources = Json::array();
    Json rowSymmetries = Json::array();
    for (const SizeRom::Pass& pass : rom.passes) {
        sources.push_back(pass.column);
        rowSymmetries.push_back(symmetry(pass.row));
    }
    Json orientations = Json::array();
    for (size_t plane = 0; plane < rom.uses.size(); ++plane) {
        Json uses = Json::array();
        for (const SizeRom::Use use : rom.uses[plane])
            uses.push_back({{"row_filter", use.pass}, {"sign", use.sign}});
        orientations.push_back({{"terms", uses}, {"mean", rom.means[plane]}});
    }
    return {{"size", rom.size},
            {"address", address},
            {"column_filters", rom.columns.size()},
            {"column_symmetries", columnSymmetries},
            {"row_filter_sources", sources},
            {"row_symmetries", rowSymmetries},
            {"first_pass_shift", rom.firstPassShift},
            {"output_shift", rom.outputShift},
            {"orientations", orientations}};
}

Json describeWidths(const Circuit& circuit)
{
    return {{"second_pass", circuit.passBits()},
            {"window_sum", circuit.sumBits()},
            {"window_energy", circuit.energyBits()},
            {"response", circuit.responseBits()},
            {"norm", circuit.normBits()},
            {"band_word", circuit.cellBits()},
            {"prototype_word", circuit.storedBits}};
}

/// The files that only some designs have. Those that we wrote say so in their heading.
std::vector<std::string> earlierRoms(const std::string& folder)
{
    constexpr std::string_view heading = "// HMAX Explorer format";
    std::vector<std::string> roms{"c1_levels", "prototype_levels"};
    for (int side = 1; side <= limits::prototypeSide; ++side)
        roms.push_back("prototypes_" + std::to_string(side));
    std::vector<std::string> names;
    for (const std::string& name : roms) {
        if (firstBytes(pathIn(folder, name + ".hex"), heading.size()) == heading)
            names.insert(names.end(), {name + ".hex", name + ".coe"});
    }
    return names;
}

std::vector<std::string> pathsOf(const std::string& folder, const std::vector<NamedBytes>& files)
{
    std::vector<std::string> paths(files.size());
    std::ranges::transform(files, paths.begin(), [&](const NamedBytes& file) { return pathIn(folder, file.name); });
    return paths;
}

} // namespace

std::vector<std::string> writeRoms(const std::string& folder, const Network& network, const InputFiles& inputs)
{
    std::vector<NamedBytes> files;
    Json memories = Json::array();
    for (const Memory& rom : romsOf(network)) {
        files.push_back({rom.name + ".hex", toHex(rom)});
        files.push_back({rom.name + ".coe", toCoe(rom)});
        memories.push_back({{"name", rom.name},
                            {"bits", rom.format.bits},
                            {"signed", rom.format.isSigned},
                            {"words", rom.codes.size()}});
    }
    Json sizes = Json::array();
    size_t address = 0;
    const Circuit circuit(network.settings, &network.dictionaryOf(chain::match), 0);
    for (const SizeRom& rom : circuit.roms) {
        sizes.push_back(describeSize(rom, address));
        address += rom.taps().size();
    }
    files.push_back({"datapath.json", jsonText({{"format_version", formatVersion},
                                                {"settings", Json::parse(toJsonText(network.settings))},
                                                {"memories", memories},
                                                {"sizes", sizes},
                                                {"widths", describeWidths(circuit)},
                                                {"c2_bits", circuit.c2Bits}})});
    writeFileSet(folder, files, inputs, earlierRoms(folder));
    return pathsOf(folder, files);
}

std::vector<std::string> writeVectors(const std::string& folder, const Result& result, const InputFiles& inputs)
{
    std::vector<NamedBytes> files;
    for (const Memory& vector : vectorsOf(result))
        files.push_back({vector.name + ".hex", toHex(vector)});
    writeFileSet(folder, files, inputs);
    return pathsOf(folder, files);
}

} // namespace hmax
