#include "core/io/TimelineFiles.h"

#include "core/io/Json.h"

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
        text += '#' + std::to_string(std::llround(double(cycle) * 1e6 / design.hardware().clockMhz)) + '\n';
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

/// GTKWave's list of the signals to show. Each @ line gives the format of those after it.
std::string toGtkw(const std::string& dumpName, const Design& design)
{
    const std::vector<std::string> tracks = trackNames(design);
    std::string text = "[dumpfile] \"" + dumpName + "\"\n[timestart] 0\n*-32.0 -1\n";
    for (int track = 0; track < int(tracks.size()); ++track) {
        text += "@200\n-" + tracks[track] + '\n';
        for (const Variable& variable : std::span(variables).first(variableCount(track))) {
            const std::string name = "hmax." + tracks[track] + '.' + variable.name;
            text +=
                variable.bits == 1 ? "@28\n" + name : "@24\n" + name + '[' + std::to_string(variable.bits - 1) + ":0]";
            text += '\n';
        }
    }
    return text;
}

/// Perfetto rounds a slice's start and its length apart, each to nanoseconds. Whole ones keep neighbours from
/// overlapping.
int64_t nanosecondsOf(int64_t cycle, const Design& design)
{
    return std::llround(double(cycle) * 1000 / design.hardware().clockMhz);
}

} // namespace

std::vector<std::string> writeVcd(const std::string& path, const Design& design, const Timing& timing,
                                  const InputFiles& inputs)
{
    const std::string layout = std::filesystem::path(path).replace_extension(".gtkw");
    inputs.checkOutput(path);
    inputs.checkOutput(layout);
    writeFile(path, toVcd(design, timing));
    if (layout == path || isFile(layout)) // GTKWave saves the user's own layout there.
        return {path};
    writeFile(layout, toGtkw(fileNameOf(path), design));
    return {path, layout};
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
        const int64_t begin = nanosecondsOf(slice.begin, design);
        const int64_t length = nanosecondsOf(slice.end, design) - begin;
        events.push_back({{"name", activityNames[int(slice.activity)]},
                          {"ph", "X"},
                          {"pid", 1},
                          {"tid", slice.track() + 1},
                          {"ts", double(begin) / 1000},
                          {"dur", double(length) / 1000},
                          {"args", details}});
    }
    return Json{{"format_version", formatVersion}, {"displayTimeUnit", "ms"}, {"traceEvents", events}}.dump();
}

} // namespace hmax
