#include "app/cli/Command.h"
#include "app/engine/Tasks.h"
#include "app/figures/HardwareTables.h"
#include "app/io/FigureFile.h"
#include "core/base/Thinning.h"
#include "core/hardware/Narrowest.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/HardwareFiles.h"
#include "core/io/HexFile.h"
#include "core/io/ImageFile.h"
#include "core/io/SettingsFile.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

QStringList writeRequestedFiles(Invocation& call, const Design& design, const Timing& timing)
{
    const QCommandLineParser& arguments = call.arguments();
    QStringList written;
    for (const auto& [option, encode] : {std::pair("vcd", &toVcd), std::pair("trace", &toChromeTrace)}) {
        if (arguments.isSet(option)) {
            writeFile(call.output(option, {}), encode(design, timing));
            written.append(arguments.value(option));
        }
    }
    if (arguments.isSet("roms"))
        written += toQt(writeRoms(call.required("roms"), call.network(call.settings()), call.inputs()));
    if (arguments.isSet("vectors")) {
        const std::string path = call.operands().empty() ? firstPhotograph : call.operands().front();
        if (call.operands().empty())
            Invocation::tell(tr("The vectors are of the bundled %1.").arg(toQt(fileNameOf(path))));
        const LoadedImage image = readImage(path);
        if (image.note)
            Invocation::tell(translated(*image.note));
        const Result result = runOnce(image.frame, call.network(call.settings()));
        written += toQt(writeVectors(call.required("vectors"), result, call.inputs()));
    }
    return written;
}

Outcome reportHardware(Invocation& call)
{
    call.recorded().laterPhases = {Phase::Hardware};
    const Design design(call.settings(), call.learning().model.get());
    const Timing timing = simulate(design);
    const QStringList written = writeRequestedFiles(call, design, timing);
    const QJsonObject json{{"period_cycles", timing.periodCycles},
                           {"latency_cycles", qint64(timing.latencyCycles)},
                           {"images_per_second", timing.imagesPerSecond},
                           {"bottleneck", QStringList{"Input", "S1", "C1", "S2"}[int(timing.bottleneck)]},
                           {"s1_cycles", qint64(design.s1Cycles())},
                           {"s2_cycles", qint64(design.s2Cycles())},
                           {"overhead_cycles", design.hardware.overheadCycles},
                           {"s1_blocked_cycles", timing.s1Blocked},
                           {"s1_starved_cycles", timing.s1Starved},
                           {"s2_starved_cycles", timing.s2Starved},
                           {"dropped_share", timing.droppedShare},
                           {"multipliers", design.multipliers()},
                           {"prototype_bits", qint64(design.memory.prototypes)},
                           {"memory_bits", qint64(design.memory.total())},
                           {"c2_bits", design.c2Bits},
                           {"exceeds_device", design.exceedsDevice()},
                           {"files", QJsonArray::fromStringList(written)}};
    QString text = alignedText(performanceTable(design, timing).rows) + u'\n' +
                   alignedText(stageTable(design, timing).rows) + u'\n' + alignedText(resourceTable(design).rows);
    if (design.exceedsDevice())
        text += tr("\nThis design does not fit the XC6VLX240T.\n");
    for (const QString& path : written)
        text += tr("Wrote %1.\n").arg(path);
    return {json, text};
}

Outcome verify(Invocation& call)
{
    const DumpComparison found = compareDump(call.operands()[0], call.operands()[1], call.count("radix", 2, 16));
    const auto words = qint64(found.words);
    if (!found.firstDifference)
        return {{{"equal", true}, {"words", words}}, tr("All %1 words are equal.\n").arg(words)};
    const QString message = translated(found.description);
    return {{{"equal", false},
             {"words", words},
             {"first_difference", qint64(*found.firstDifference)},
             {"message", message}},
            message + u'\n',
            false};
}

QJsonObject toJson(const DesignSpace& space, const DesignPoint& point, Cost cost)
{
    QJsonObject object;
    for (size_t a = 0; a < space.axes.size(); ++a) {
        const QString value = toQt(point.values[a]);
        bool isNumber = false;
        const double amount = value.toDouble(&isNumber);
        object[toQt(space.axes[a].key)] = isNumber ? QJsonValue(amount) : value;
    }
    if (point.refusal) {
        object["refusal"] = translated(*point.refusal);
        return object;
    }
    object["agreement"] = point.agreement;
    object["correlation"] = point.agreement;
    object["unrelated"] = point.unrelated;
    object["rms_error"] = point.rmsError;
    object["memory_bits"] = point.costs[size_t(Cost::Memory)];
    object["adder_bits"] = point.costs[size_t(Cost::Logic)];
    object["period_cycles"] = point.costs[size_t(Cost::Period)];
    object["exceeds_device"] = point.exceedsDevice;
    object["pareto"] = space.onFront(point, cost);
    return object;
}

/// Sets `damaged` if an image had to be left out.
QStringList imagesOf(Invocation& call, bool& damaged)
{
    if (call.settings().stimulus != withoutDrawing(call.settings()).stimulus)
        throw UsageError(Text("stimulus.kind cannot be applied: it would replace every image by the same drawing."));
    ImageList images = call.operands().empty() ? ImageList{samplePaths()} : call.images(call.operands());
    images.paths = thinned(images.paths, call.count("images", 1, 1000));
    dropUnreadable(images, call.job(tr("Reading")));
    damaged = Invocation::tellSkipped(images.skipped);
    if (images.paths.empty())
        throw images.nothingUsable();
    return toQt(images.paths);
}

Outcome narrow(Invocation& call)
{
    const double least = call.number("agreement", 0, 1);
    bool damaged = false;
    const QStringList paths = imagesOf(call, damaged);
    const std::string out = call.arguments().isSet("out") ? call.output("out", {"json"}) : "";
    const int images = int(paths.size());
    const DesignPoint found =
        narrowestFor({call.settings(), {}, call.learning()}, paths, images, least, call.job(tr("Narrowing")));
    DesignSpace space{{}, {found}, images};
    QList<QStringList> rows;
    for (const std::string_view key : narrowedKeys()) {
        rows.append({QString::fromUtf8(key), toQt(found.values[space.axes.size()])});
        space.axes.push_back({std::string(key), {}});
    }
    rows.append({tr("agreement, measured on %1 images").arg(images), decimals(found.agreement, 4)});
    rows.append({tr("agreement of unrelated images"), decimals(found.unrelated, 4)});
    for (const Cost cost : {Cost::Memory, Cost::Logic})
        rows.append({tr("%1, modelled").arg(costLabel(cost)), QString::number(shownCost(found, cost), 'g', 4)});

    Outcome outcome{toJson(space, found, Cost::Memory), alignedText(rows), !damaged};
    outcome.json.remove("pareto");
    outcome.json["images"] = images;
    if (!out.empty()) {
        writeFile(out, toJsonText(found.settings));
        outcome.text += tr("Wrote %1.\n").arg(toQt(out));
    }
    return outcome;
}

Outcome sweep(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    Selection selection;
    call.readSweeps(selection);
    const QStringList costs{"memory", "logic", "period"};
    if (arguments.isSet("cost") && !costs.contains(arguments.value("cost")))
        throw UsageError(Text("--cost takes memory, logic or period."));
    bool damaged = false;
    const QStringList paths = imagesOf(call, damaged);
    const std::string out = arguments.isSet("out") ? call.output("out", {"csv"}) : "";
    if (!out.empty())
        call.inputs().checkOutput(out + ".json");
    call.recorded().laterPhases = {Phase::Hardware};
    const auto space = sweepSelection({call.settings(), {}, call.learning()}, selection, paths,
                                      call.count("images", 1, 1000), call.job(tr("Designs")));
    const Cost cost = arguments.isSet("cost") ? Cost(costs.indexOf(arguments.value("cost"))) : space->telling();

    QList<QStringList> rows(1);
    for (const SweepAxis& axis : space->axes)
        rows[0].append(toQt(axis.key));
    rows[0] += {"correlation",    "rms_error", "memory_bits", "adder_bits", "period_cycles",
                "exceeds_device", "pareto",    "refusal",     "agreement",  "unrelated"};
    QJsonArray designs;
    for (const DesignPoint& point : space->points) {
        const QJsonObject object = toJson(*space, point, cost);
        designs.append(object);
        QStringList row;
        for (const QString& column : rows[0])
            row.append(object[column].toVariant().toString());
        rows.append(row);
        if (point.refusal)
            Invocation::tell(designLabel(*space, point) + ": " + translated(*point.refusal));
    }
    if (!out.empty())
        writeWithRecord(out, toCsv(rows), call.record());
    return {{{"designs", designs}, {"cost", costs[int(cost)]}, {"images", space->images}},
            tr("The Pareto front of %1 designs. C2's agreement is measured on %2 images, and the cost is modelled.\n%3")
                .arg(designs.size())
                .arg(space->images)
                .arg(alignedText(frontTable(*space, cost).rows)),
            !damaged};
}

} // namespace

Command hardwareCommand()
{
    return {"hardware",
            "[IMAGE]",
            0,
            1,
            tr("Simulate the FPGA pipeline. It starts from preset fpga."),
            {{"vcd", tr("Write the timeline for GTKWave."), "FILE"},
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
            {{"radix", tr("The base of the dump's numbers."), "N", "16"}},
            verify};
}

Command narrowCommand()
{
    return {"narrow",
            "[PATH…]",
            0,
            -1,
            tr("Find the narrowest widths that keep C2 close to floating point. It starts from preset fpga."),
            {{{"correlation", "agreement"}, tr("The least agreement of C2 with floating point."), "R", "0.99"},
             {"images", tr("Use at most this many of the images."), "N", QString::number(imagesInSearch)},
             {"out", tr("Write the design's settings, for hmax hardware --settings."), "FILE.json"}},
            narrow,
            "fpga"};
}

Command sweepCommand()
{
    return {"sweep",
            "[PATH…]",
            0,
            -1,
            tr("Weigh C2 error against cost over one or two settings. It starts from preset fpga."),
            {{"sweep", tr("Once or twice: KEY=4,6,8 or KEY=FIRST:LAST:STEP."), "KEY=VALUES"},
             {"cost", tr("memory, logic or period. By default the first that varies."), "COST"},
             {"images", tr("Use at most this many of the images."), "N", "16"},
             {"out", tr("Write every design to this CSV file."), "FILE"}},
            sweep,
            "fpga"};
}

} // namespace hmax
