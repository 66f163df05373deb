#include "core/io/HardwareFiles.h"

#include "core/base/Limits.h"
#include "core/hardware/Chain.h"
#include "core/io/HexFile.h"
#include "core/io/Json.h"
#include "core/io/SettingsFile.h"

#include <bitset>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

namespace hmax {
namespace {

constexpr int formatVersion = 1;

/// These are names in files, so they are not translated.
const std::vector<std::string> activityNames{"load",  "overhead", "first_pass", "second_pass", "blocked", "pool",
                                             "match", "minimum",  "write",      "hold",        "read"};

std::vector<std::string> trackNames(const Design& design)
{
    std::vector<std::string> names{"input", "s1", "c1", "s2", "c2"};
    for (size_t band = 1; band <= design.bands.size(); ++band)
        names.push_back("band" + std::to_string(band));
    return names;
}

/// The variables of each track: a name, a width, and the value during a slice. All are 0 while the track is idle.
struct Variable {
    const char* name;
    int bits;
    int (*value)(const Slice&, const Design&);
};
constexpr std::array variables{
    Variable{"busy", 1,
             [](const Slice& s, const Design&) {
                 return int(s.activity != Occupation::Blocked && s.activity != Occupation::Hold);
             }},
    Variable{"activity", 4, [](const Slice& s, const Design&) { return int(s.activity) + 1; }},
    Variable{"image", 16, [](const Slice& s, const Design&) { return s.image + 1; }},
    Variable{"band", 8, [](const Slice& s, const Design&) { return s.band + 1; }},
    Variable{"size", 8,
             [](const Slice& s, const Design& d) {
                 return s.scale >= 0 ? d.scales[s.scale].filterSize : std::max(s.prototypeSide, 0);
             }},
    Variable{"flag", 1, [](const Slice& s, const Design&) {
                 return int(s.activity == Occupation::Hold || s.activity == Occupation::Read);
             }}};

/// Only band memories have a flag.
size_t variableCount(int track)
{
    return variables.size() - size_t(track < int(Unit::BandMemory));
}
std::string identifier(int track, size_t variable)
{
    return 'v' + std::to_string(track * variables.size() + variable);
}

std::string valueChange(int value, int bits)
{
    const std::string digits = std::bitset<32>(value).to_string();
    const std::string binary = digits.substr(std::min(digits.find('1'), digits.size() - 1));
    return bits == 1 ? binary : 'b' + binary + ' ';
}

Json describeSize(const SizeRom& rom, size_t address)
{
    Json sources = Json::array();
    for (const SizeRom::Pass& pass : rom.passes)
        sources.push_back(pass.column);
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
            {"row_filter_sources", sources},
            {"first_pass_shift", rom.firstPassShift},
            {"output_shift", rom.outputShift},
            {"orientations", orientations}};
}

/// Only the prototypes' files change their names from design to design. Those that we wrote say so in their heading.
std::vector<std::string> earlierPrototypeRoms(const std::string& folder)
{
    constexpr std::string_view heading = "// HMAX Explorer format";
    std::vector<std::string> names;
    for (int side = 1; side <= limits::prototypeSide; ++side) {
        const std::string name = "prototypes_" + std::to_string(side);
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

std::string toVcd(const Design& design, const Timing& timing)
{
    const std::vector<std::string> tracks = trackNames(design);
    std::string text = "$version HMAX Explorer, modelled, format " + std::to_string(formatVersion) +
                       " $end\n$comment activity, from 1: " + joined(activityNames, " ") +
                       " $end\n$timescale 1 ps $end\n$scope module hmax $end\n";
    for (int track = 0; track < int(tracks.size()); ++track) {
        text += "$scope module " + tracks[track] + " $end\n";
        for (size_t v = 0; v < variableCount(track); ++v)
            text += "$var wire " + std::to_string(variables[v].bits) + ' ' + identifier(track, v) + ' ' +
                    variables[v].name + " $end\n";
        text += "$upscope $end\n";
    }
    text += "$upscope $end\n$enddefinitions $end\n";

    // At each cycle, the slice that a track takes up. Beginnings come last, so they win over endings.
    std::map<int64_t, std::map<int, const Slice*>> changes;
    for (int track = 0; track < int(tracks.size()); ++track)
        changes[0][track] = nullptr;
    for (const Slice& slice : timing.slices)
        changes[slice.end][slice.track()] = nullptr;
    for (const Slice& slice : timing.slices)
        changes[slice.begin][slice.track()] = &slice;
    std::vector<int> held(tracks.size() * variables.size(), -1);
    for (const auto& [cycle, slices] : changes) {
        text += '#' + std::to_string(std::llround(double(cycle) * 1e6 / design.hardware.clockMhz)) + '\n';
        for (const auto& [track, slice] : slices) {
            for (size_t v = 0; v < variableCount(track); ++v) {
                const int value = slice ? variables[v].value(*slice, design) : 0;
                if (std::exchange(held[track * variables.size() + v], value) != value)
                    text += valueChange(value, variables[v].bits) + identifier(track, v) + '\n';
            }
        }
    }
    return text;
}

std::string toChromeTrace(const Design& design, const Timing& timing)
{
    Json events = Json::array();
    for (const std::string& track : trackNames(design))
        events.push_back({{"name", "thread_name"},
                          {"ph", "M"},
                          {"pid", 1},
                          {"tid", events.size() + 1},
                          {"args", {{"name", track}}}});
    for (const Slice& slice : timing.slices) {
        Json details{{"cycles", slice.end - slice.begin}};
        for (const Variable& variable : std::span(variables).subspan(2, 3)) {
            if (const int value = variable.value(slice, design); value > 0)
                details[variable.name] = value;
        }
        events.push_back({{"name", activityNames[int(slice.activity)]},
                          {"ph", "X"},
                          {"pid", 1},
                          {"tid", slice.track() + 1},
                          {"ts", double(slice.begin) / design.hardware.clockMhz},
                          {"dur", double(slice.end - slice.begin) / design.hardware.clockMhz},
                          {"args", details}});
    }
    return Json{{"format_version", formatVersion}, {"displayTimeUnit", "ms"}, {"traceEvents", events}}.dump();
}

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
    for (const SizeRom& rom : integerFilters(network).roms()) {
        sizes.push_back(describeSize(rom, address));
        address += rom.taps().size();
    }
    files.push_back({"datapath.json", jsonText({{"format_version", formatVersion},
                                                {"settings", Json::parse(toJsonText(network.settings))},
                                                {"memories", memories},
                                                {"sizes", sizes},
                                                {"c2_bits", integerMatcher(network).distanceFormat().bits}})});
    writeFileSet(folder, files, inputs, earlierPrototypeRoms(folder));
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
