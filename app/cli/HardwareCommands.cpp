#include "app/cli/Command.h"
#include "app/figures/HardwareTables.h"
#include "core/hardware/RtlRange.h"
#include "core/hardware/Smallest.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/HardwareFiles.h"
#include "core/io/HexFile.h"
#include "core/io/ImageFile.h"
#include "core/io/RtlFiles.h"
#include "core/io/SettingsFile.h"
#include "core/io/TimelineFiles.h"
#include "core/recognition/Classifier.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

constexpr size_t mostBenchImages = 2000;

QCommandLineOption deviceOption()
{
    QStringList names;
    for (const Device& device : devices)
        names.append(QString::fromUtf8(device.name));
    return {"device", tr("One of %1.").arg(names.join(", ")), "NAME"};
}

QJsonObject toJson(const Resources& resources)
{
    return {{"luts", std::round(resources.luts)},
            {"registers", std::round(resources.registers)},
            {"dsps", resources.dsps},
            {"block_rams", resources.blockRams}};
}

Outcome reportOf(const Design& design, const Timing& timing)
{
    QJsonObject parts;
    const QStringList partKeys{"input", "filters",    "first_pass", "normaliser",
                               "c1",    "prototypes", "lanes",      "classifier"};
    for (qsizetype part = 0; part < partKeys.size(); ++part)
        parts[partKeys[part]] = toJson(design.resources.parts[part]);
    QJsonObject json{{"period_cycles", timing.periodCycles},
                     {"latency_cycles", qint64(timing.latencyCycles)},
                     {"images_per_second", timing.imagesPerSecond},
                     {"bottleneck", QStringList{"Input", "S1", "C1", "S2"}[int(timing.bottleneck)]},
                     {"s1_cycles", qint64(design.s1Cycles())},
                     {"s2_cycles", qint64(design.s2Cycles())},
                     {"overhead_cycles", design.hardware().overheadCycles},
                     {"s1_blocked_cycles", timing.s1Blocked},
                     {"s1_starved_cycles", timing.s1Starved},
                     {"s2_starved_cycles", timing.s2Starved},
                     {"dropped_share", timing.droppedShare},
                     {"multipliers", design.multipliers()},
                     {"prototype_bits", qint64(design.memory.prototypes)},
                     {"memory_bits", qint64(design.memory.total())},
                     {"c2_bits", design.circuit.c2Bits},
                     {"device", QString::fromUtf8(design.device().name)},
                     {"capacity", toJson(design.device().capacity)},
                     {"parts", parts},
                     {"exceeds_device", design.exceedsDevice()}};
    const QJsonObject total = toJson(design.resources.total());
    for (const QString& key : total.keys())
        json[key] = total[key];

    QStringList tables;
    for (const Table& table :
         {performanceTable(design, timing), stageTable(design, timing), resourceTable(design), partTable(design)})
        tables.append(alignedText(table.rows));
    if (design.exceedsDevice())
        tables.append(translated(shortageOf(design)) + u'\n');
    return {json, tables.join(u'\n')};
}

Design designOf(Invocation& call)
{
    call.recorded().laterPhases = {Phase::Hardware};
    Design design(call.settings(), call.learning().model.get());
    if (const std::optional<Text> idle = design.idlePrototypes())
        Invocation::tell(translated(*idle));
    return design;
}

/// The images of the vectors and of the bench.
std::vector<std::string> testImagesOf(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    if (!arguments.isSet("vectors") && !arguments.isSet("rtl"))
        return {};
    if (call.operands().empty()) {
        Invocation::tell(tr("The vectors are of the bundled %1.").arg(toQt(fileNameOf(firstPhotograph))));
        return {firstPhotograph};
    }
    const ImageList images = call.images(call.operands());
    Invocation::tellSkipped(images.skipped);
    if (const size_t most = arguments.isSet("vectors") ? 1 : mostBenchImages; images.paths.size() > most)
        throw UsageError(Text("There are %1 images. --vectors takes one, and --rtl up to %2.")
                             .arg(images.paths.size())
                             .arg(mostBenchImages));
    return images.paths;
}

void addRtl(Invocation& call, const std::vector<std::string>& images, Outcome& outcome, QStringList& written)
{
    const Model* model = call.learning().model.get();
    const auto frameOf = [&](int image) { return readImage(images[image]).frame; };
    const RtlProject project = writeRtl(call.required("rtl"), call.network(call.settings()), model,
                                        {int(images.size()), frameOf}, call.inputs(), call.job(tr("Images")));
    written += toQt(project.paths);
    outcome.text +=
        tr("\nWrote the Verilog to %1. Run make sim or make synth there.\n").arg(toQt(call.required("rtl")));
    QJsonArray labels;
    for (size_t i = 0; i < project.labels.size(); ++i)
        labels.append(
            QJsonObject{{"image", toQt(images[i])}, {"label", toQt(model->classifier->classes[project.labels[i]])}});
    if (!labels.isEmpty())
        outcome.json["labels"] = labels;
}

Outcome reportHardware(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    const Design design = designOf(call);
    const Timing timing = simulate(design);
    Outcome outcome = reportOf(design, timing);
    const std::vector<std::string> images = testImagesOf(call);
    if (arguments.isSet("rtl")) {
        requireRtl(call.settings(), design);
        for (const char* option : {"roms", "vectors"})
            require(!arguments.isSet(option) ||
                        absolutePath(call.required(option)) != absolutePath(call.required("rtl")),
                    Text("--rtl needs a folder of its own, since its memories are laid out differently."));
    }

    QStringList written;
    if (arguments.isSet("vcd"))
        written += toQt(writeVcd(call.output("vcd", {}), design, timing, call.inputs()));
    if (arguments.isSet("trace")) {
        writeFile(call.output("trace", {}), toChromeTrace(design, timing));
        written.append(arguments.value("trace"));
    }
    if (arguments.isSet("roms"))
        written += toQt(writeRoms(call.required("roms"), call.network(call.settings()), call.inputs()));
    if (arguments.isSet("vectors")) {
        const LoadedImage image = readImage(images.front());
        if (image.note)
            Invocation::tell(translated(*image.note));
        const Result result = runOnce(image.frame, call.network(call.settings()));
        written += toQt(writeVectors(call.required("vectors"), result, call.inputs()));
    }
    for (const QString& path : written)
        outcome.text += tr("Wrote %1.\n").arg(path);
    if (arguments.isSet("rtl"))
        addRtl(call, images, outcome, written);
    outcome.json["files"] = QJsonArray::fromStringList(written);
    return outcome;
}

Outcome fit(Invocation& call)
{
    call.required("fps");
    const double rate = call.number("fps", 0.001, 1e6);
    const std::string out = call.arguments().isSet("out") ? call.output("out", {"json"}) : "";
    const Design design = smallestDesign(designOf(call), rate);
    if (design.exceedsDevice())
        throw Error(Text("%1 That is the least at %2 images a second. Narrow the widths with hmax narrow, or use fewer "
                         "prototypes.")
                        .arg(shortageOf(design))
                        .arg(rate));

    Settings settings = call.settings();
    settings.hardware = design.hardware();
    Outcome outcome = reportOf(design, simulate(design));
    QList<QStringList> chosen;
    for (const char* key :
         {"hardware.s1_units", "hardware.reuse", "hardware.s2_units", "hardware.lanes", "hardware.fifo_depth"}) {
        chosen.append({key, toQt(parameter(settings, key).get(settings))});
        outcome.json[key] = chosen.last().last().toInt();
    }
    outcome.text = alignedText(chosen) + u'\n' + outcome.text;
    if (design.hardware().s1Units + design.hardware().s2Units > 2)
        Invocation::tell(tr("This rate needs further units, which are modelled but which --rtl does not write."));
    if (!out.empty()) {
        writeFile(out, toJsonText(settings));
        outcome.text += tr("Wrote %1.\n").arg(toQt(out));
    }
    return outcome;
}

Outcome verify(Invocation& call)
{
    const DumpComparison found = compareDump(call.operands()[0], call.operands()[1], call.count("radix", 2, 16),
                                             toStd(call.arguments().value("map")));
    const auto words = qint64(found.words);
    if (!found.firstDifference)
        return {{{"equal", true}, {"words", words}, {"mismatches", 0}}, tr("All %1 words are equal.\n").arg(words)};
    const QString message = translated(found.description);
    return {{{"equal", false},
             {"words", words},
             {"mismatches", qint64(found.mismatches)},
             {"first_difference", qint64(*found.firstDifference)},
             {"message", message}},
            message + u'\n',
            false};
}

} // namespace

Command hardwareCommand()
{
    return {"hardware",
            "[IMAGE…]",
            0,
            -1,
            tr("Model the FPGA pipeline, and write it as Verilog. It starts from preset fpga."),
            {deviceOption(),
             {"rtl", tr("Write Verilog, with a bench that checks it on the images."), "DIR"},
             {"vcd", tr("Write the timeline for GTKWave."), "FILE"},
             {"trace", tr("Write the timeline as a Chrome trace."), "FILE"},
             {"roms", tr("Write coefficient and prototype ROMs as .hex and .coe."), "DIR"},
             {"vectors", tr("Write each stage's exact output for the image."), "DIR"}},
            reportHardware,
            "fpga"};
}

Command verifyCommand()
{
    return {"verify",
            "VECTOR.hex DUMP",
            2,
            2,
            tr("Compare a simulator's dump with a test vector."),
            {{"radix", tr("The base of the dump's numbers."), "N", "16"},
             {"map", tr("The dump holds only this map, as in \"band 0, plane 1\"."), "LABEL"}},
            verify};
}

Command fitCommand()
{
    return {"fit",
            "--fps N",
            0,
            0,
            tr("Find the smallest hardware that reaches a frame rate on a device. It starts from preset fpga."),
            {deviceOption(),
             {"fps", tr("The least images a second."), "N"},
             {"out", tr("Write the design's settings, for hmax hardware --settings."), "FILE.json"}},
            fit,
            "fpga"};
}

} // namespace hmax
