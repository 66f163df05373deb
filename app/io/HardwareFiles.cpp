#include "app/io/HardwareFiles.h"

#include "app/io/Files.h"
#include "app/io/HexFile.h"
#include "app/io/SettingsFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace hmax {
namespace {

constexpr int formatVersion = 1;

/// These are names in files, so they are not translated.
const QByteArrayList activityNames{"load",  "overhead", "first_pass", "second_pass", "blocked", "pool",
                                   "match", "minimum",  "write",      "hold",        "read"};

QByteArrayList trackNames(const Design& design)
{
    QByteArrayList names{"input", "s1", "c1", "s2", "c2"};
    for (size_t band = 1; band <= design.bands.size(); ++band)
        names.append("band" + QByteArray::number(qulonglong(band)));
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
                 return int(s.activity != Activity::Blocked && s.activity != Activity::Hold);
             }},
    Variable{"activity", 4, [](const Slice& s, const Design&) { return int(s.activity) + 1; }},
    Variable{"image", 16, [](const Slice& s, const Design&) { return s.image + 1; }},
    Variable{"band", 8, [](const Slice& s, const Design&) { return s.band + 1; }},
    Variable{"size", 8,
             [](const Slice& s, const Design& d) {
                 return s.scale >= 0 ? d.scales[s.scale].filterSize : std::max(s.prototypeSide, 0);
             }},
    Variable{"flag", 1, [](const Slice& s, const Design&) {
                 return int(s.activity == Activity::Hold || s.activity == Activity::Read);
             }}};

/// Only band memories have a flag.
size_t variableCount(int track)
{
    return variables.size() - size_t(track < int(Unit::BandMemory));
}
QByteArray identifier(int track, size_t variable)
{
    return 'v' + QByteArray::number(track * variables.size() + variable);
}

QJsonObject describeSize(const SizeRom& rom, qint64 address)
{
    QJsonArray sources;
    for (const SizeRom::Pass& pass : rom.passes)
        sources.append(pass.column);
    QJsonArray orientations;
    for (size_t plane = 0; plane < rom.uses.size(); ++plane) {
        QJsonArray uses;
        for (const SizeRom::Use use : rom.uses[plane])
            uses.append(QJsonObject{{"row_filter", use.pass}, {"sign", use.sign}});
        orientations.append(QJsonObject{{"terms", uses}, {"mean", qint64(rom.means[plane])}});
    }
    return {{"size", rom.size},
            {"address", address},
            {"column_filters", int(rom.columns.size())},
            {"row_filter_sources", sources},
            {"first_pass_shift", rom.firstPassShift},
            {"output_shift", rom.outputShift},
            {"orientations", orientations}};
}

} // namespace

QByteArray toVcd(const Design& design, const Timing& timing)
{
    const QByteArrayList tracks = trackNames(design);
    QByteArray text = "$version HMAX Explorer, modelled, format " + QByteArray::number(formatVersion) +
                      " $end\n$comment activity, from 1: " + activityNames.join(' ') +
                      " $end\n$timescale 1 ps $end\n$scope module hmax $end\n";
    for (int track = 0; track < tracks.size(); ++track) {
        text += "$scope module " + tracks[track] + " $end\n";
        for (size_t v = 0; v < variableCount(track); ++v)
            text += "$var wire " + QByteArray::number(variables[v].bits) + ' ' + identifier(track, v) + ' ' +
                    variables[v].name + " $end\n";
        text += "$upscope $end\n";
    }
    text += "$upscope $end\n$enddefinitions $end\n";

    // At each cycle, the slice that a track takes up. Beginnings come last, so they win over endings.
    std::map<int64_t, std::map<int, const Slice*>> changes;
    for (int track = 0; track < tracks.size(); ++track)
        changes[0][track] = nullptr;
    for (const Slice& slice : timing.slices)
        changes[slice.end][slice.track()] = nullptr;
    for (const Slice& slice : timing.slices)
        changes[slice.begin][slice.track()] = &slice;
    std::vector<int> held(tracks.size() * variables.size(), -1);
    for (const auto& [cycle, slices] : changes) {
        text += '#' + QByteArray::number(double(cycle) * 1e6 / design.hardware.clockMhz, 'f', 0) + '\n';
        for (const auto& [track, slice] : slices) {
            for (size_t v = 0; v < variableCount(track); ++v) {
                const int value = slice ? variables[v].value(*slice, design) : 0;
                if (std::exchange(held[track * variables.size() + v], value) != value)
                    text += (variables[v].bits == 1 ? QByteArray::number(value)
                                                    : 'b' + QByteArray::number(value, 2) + ' ') +
                            identifier(track, v) + '\n';
            }
        }
    }
    return text;
}

QByteArray toChromeTrace(const Design& design, const Timing& timing)
{
    const QByteArrayList tracks = trackNames(design);
    QJsonArray events;
    for (int track = 0; track < tracks.size(); ++track)
        events.append(QJsonObject{{"name", "thread_name"},
                                  {"ph", "M"},
                                  {"pid", 1},
                                  {"tid", track + 1},
                                  {"args", QJsonObject{{"name", QString(tracks[track])}}}});
    for (const Slice& slice : timing.slices) {
        QJsonObject details{{"cycles", qint64(slice.end - slice.begin)}};
        for (const Variable& variable : std::span(variables).subspan(2, 3)) {
            if (const int value = variable.value(slice, design); value > 0)
                details[variable.name] = value;
        }
        events.append(QJsonObject{{"name", QString(activityNames[int(slice.activity)])},
                                  {"ph", "X"},
                                  {"pid", 1},
                                  {"tid", slice.track() + 1},
                                  {"ts", double(slice.begin) / design.hardware.clockMhz},
                                  {"dur", double(slice.end - slice.begin) / design.hardware.clockMhz},
                                  {"args", details}});
    }
    return QJsonDocument(
               QJsonObject{{"format_version", formatVersion}, {"displayTimeUnit", "ms"}, {"traceEvents", events}})
        .toJson(QJsonDocument::Compact);
}

QStringList writeRoms(const QString& folder, const Network& network)
{
    const std::vector<Memory> roms = romsOf(network);
    const QDir directory = madeFolder(folder);
    QStringList written;
    QJsonArray memories;
    for (const Memory& rom : roms) {
        const QString name = QString::fromStdString(rom.name);
        writeFile(directory.filePath(name + ".hex"), toHex(rom));
        writeFile(directory.filePath(name + ".coe"), toCoe(rom));
        written += {name + ".hex", name + ".coe"};
        memories.append(QJsonObject{{"name", name},
                                    {"bits", rom.format.bits},
                                    {"signed", rom.format.isSigned},
                                    {"words", qint64(rom.codes.size())}});
    }
    QJsonArray sizes;
    qint64 address = 0;
    for (const SizeRom& rom : network.filters->integer()->roms()) {
        sizes.append(describeSize(rom, address));
        address += qint64(rom.taps().size());
    }
    writeJsonFile(directory.filePath("datapath.json"), {{"format_version", formatVersion},
                                                        {"settings", toJson(network.settings)},
                                                        {"memories", memories},
                                                        {"sizes", sizes},
                                                        {"c2_bits", network.matcher->c2Format().bits}});
    return written << "datapath.json";
}

QStringList writeVectors(const QString& folder, const Result& result)
{
    const std::vector<Memory> vectors = vectorsOf(result);
    const QDir directory = madeFolder(folder);
    QStringList written;
    for (const Memory& vector : vectors) {
        written.append(QString::fromStdString(vector.name) + ".hex");
        writeFile(directory.filePath(written.last()), toHex(vector));
    }
    return written;
}

} // namespace hmax
