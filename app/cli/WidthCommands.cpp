#include "app/cli/Command.h"
#include "app/engine/Tasks.h"
#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "app/io/FigureFile.h"
#include "core/analysis/Statistics.h"
#include "core/base/Thinning.h"
#include "core/hardware/Narrowest.h"
#include "core/io/Bundled.h"
#include "core/io/SettingsFile.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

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
    if (!std::isnan(point.accuracy))
        object["accuracy"] = point.accuracy;
    object["rms_error"] = point.rmsError;
    object["memory_bits"] = point.costs[size_t(Cost::Memory)];
    object["luts"] = point.costs[size_t(Cost::Logic)];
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

/// The one operand, as one folder a class.
ClassFolder classesOf(Invocation& call, const char* option)
{
    require(call.operands().size() == 1, Text("--%1 needs one folder, which holds one folder a class.").arg(option));
    call.refuseStimulus();
    return call.classFolder(call.operands().front());
}

/// With `more` rows after the widths.
Outcome reportOf(const DesignPoint& found, const QList<QStringList>& more)
{
    DesignSpace space{{}, {found}};
    QList<QStringList> rows;
    for (const std::string_view key : narrowedKeys()) {
        rows.append({QString::fromUtf8(key), toQt(found.values[space.axes.size()])});
        space.axes.push_back({std::string(key), {}});
    }
    rows += more;
    for (const Cost cost : {Cost::Memory, Cost::Logic})
        rows.append({tr("%1, modelled").arg(costLabel(cost)), QString::number(shownCost(found, cost), 'g', 4)});
    Outcome outcome{toJson(space, found, Cost::Memory), alignedText(rows)};
    outcome.json.remove("pareto");
    return outcome;
}

std::pair<Settings, Outcome> narrowByAgreement(Invocation& call)
{
    const double least = call.number("agreement", 0, 1);
    bool damaged = false;
    const QStringList paths = imagesOf(call, damaged);
    const int images = int(paths.size());
    const DesignPoint found =
        narrowestFor({call.settings(), {}, call.learning()}, paths, images, least, call.job(tr("Narrowing")));
    Outcome outcome =
        reportOf(found, {{tr("agreement, measured on %1 images").arg(images), decimals(found.agreement, 4)},
                         {tr("agreement of unrelated images"), decimals(found.unrelated, 4)}});
    outcome.json["images"] = images;
    outcome.complete = !damaged;
    return {found.settings, outcome};
}

std::pair<Settings, Outcome> narrowByAccuracy(Invocation& call)
{
    require(!call.arguments().isSet("agreement") && !call.arguments().isSet("images"),
            Text("--max-loss goes with neither --agreement nor --images."));
    const double mostLoss = call.number("max-loss", 0, 100);
    const ClassFolder folder = classesOf(call, "max-loss");
    const SafeDesign found =
        narrowestKeeping(mostLoss, {call.settings(), {}, call.learning()}, folder.data, call.job(tr("Narrowing")));
    const Difference difference = accuracyDifference(found.reference, found.narrowed);
    Outcome outcome = reportOf(found.point, {});
    outcome.text += u'\n' + confirmationText(found) + u'\n';
    outcome.json["accuracy"] = mean(found.narrowed.accuracies);
    outcome.json["reference_accuracy"] = mean(found.reference.accuracies);
    outcome.json["loss"] = -difference.mean;
    outcome.json["loss_interval"] = QJsonArray{-difference.high, -difference.low};
    outcome.json["choosing_images"] = found.choosingImages;
    outcome.json["confirming_images"] = found.confirmingImages;
    outcome.json["confirmations"] = found.confirmations;
    outcome.complete = !folder.images.damageReport();
    return {found.point.settings, outcome};
}

Outcome narrow(Invocation& call)
{
    const std::string out = call.arguments().isSet("out") ? call.output("out", {"json"}) : "";
    auto [settings, outcome] = call.arguments().isSet("max-loss") ? narrowByAccuracy(call) : narrowByAgreement(call);
    if (!out.empty()) {
        writeFile(out, toJsonText(settings));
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
    std::optional<LabelledImages> classes;
    if (arguments.isSet("accuracy")) {
        const ClassFolder folder = classesOf(call, "accuracy");
        classes = folder.data;
        damaged = folder.images.damageReport().has_value();
    }
    const QStringList paths = classes ? QStringList() : imagesOf(call, damaged);
    const std::string out = arguments.isSet("out") ? call.output("out", {"csv"}) : "";
    if (!out.empty())
        call.inputs().checkOutput(out + ".json");
    call.recorded().laterPhases = {Phase::Hardware};
    const auto space = sweepSelection({call.settings(), {}, call.learning()}, selection, paths, classes,
                                      call.count("images", 1, 1000), call.job(tr("Designs")));
    const Cost cost = arguments.isSet("cost") ? Cost(costs.indexOf(arguments.value("cost"))) : space->telling();

    QList<QStringList> rows(1);
    for (const SweepAxis& axis : space->axes)
        rows[0].append(toQt(axis.key));
    rows[0] += {"correlation",    "rms_error", "memory_bits", "luts",      "period_cycles",
                "exceeds_device", "pareto",    "refusal",     "agreement", "unrelated"};
    if (classes)
        rows[0].append("accuracy");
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
    QJsonObject json{{"designs", designs}, {"cost", costs[int(cost)]}, {"images", space->images}};
    QString text =
        tr("The Pareto front of %1 designs. C2's agreement is measured on %2 images, and the cost is modelled.\n%3")
            .arg(designs.size())
            .arg(space->images)
            .arg(alignedText(frontTable(*space, cost).rows));
    if (classes) {
        json["reference_accuracy"] = space->referenceAccuracy;
        text += tr("Floating point gives %1%, and chance %2%.\n")
                    .arg(decimals(space->referenceAccuracy, 1), decimals(100.0 / space->classes, 1));
    }
    return {json, text, !damaged};
}

} // namespace

Command narrowCommand()
{
    return {"narrow",
            "[PATH…]",
            0,
            -1,
            tr("Find the narrowest widths that keep the accuracy, or C2 itself. It starts from preset fpga."),
            {{"max-loss", tr("The most accuracy that may be lost on PATH, which holds one folder a class."), "POINTS"},
             {{"correlation", "agreement"}, tr("The least agreement of C2 with floating point."), "R", "0.99"},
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
             {"accuracy", tr("Measure accuracy too, on PATH, which holds one folder a class.")},
             {"cost", tr("memory, logic or period. By default the first that varies."), "COST"},
             {"images", tr("Use at most this many of the images."), "N", "16"},
             {"out", tr("Write every design to this CSV file."), "FILE"}},
            sweep,
            "fpga"};
}

} // namespace hmax
