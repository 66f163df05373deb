#include "app/cli/Command.h"
#include "app/figures/Views.h"
#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "core/settings/Presets.h"

namespace hmax {
namespace {

/// A and B. Without --versus or --ready, there is no A.
std::pair<std::optional<Settings>, Settings> sides(const Invocation& call)
{
    if (call.arguments().isSet("ready")) {
        const std::string name = call.arguments().value("ready").toStdString();
        std::string names;
        for (const ReadyComparison& comparison : readyComparisons()) {
            if (comparison.name == name)
                return comparison.over(call.settings());
            names.append(names.empty() ? "" : ", ").append(comparison.name);
        }
        throw UsageError(Text("There is no ready comparison “%1”. There are: %2.").arg(name).arg(names));
    }
    if (call.arguments().isSet("versus"))
        return {call.settings(), call.withAssignments(call.settings(), "versus")};
    return {std::nullopt, call.settings()};
}

QJsonObject toJson(const Agreement& agreement)
{
    return {{"rms_error", agreement.rmsError()},
            {"largest_error", agreement.largestError()},
            {"correlation", agreement.correlation()}};
}

QJsonObject toJson(const Comparison& comparison)
{
    QJsonObject c2 = toJson(comparison.c2.agreement);
    c2["rank_correlation"] = comparison.c2.rankCorrelation;
    c2["winners_moved"] = comparison.c2.movedCount;
    return {{"input", toJson(comparison.input.agreement)},
            {"s1", toJson(comparison.s1.agreement)},
            {"c1", toJson(comparison.c1.agreement)},
            {"c2", c2}};
}

Outcome writeFigure(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    const View& view = viewNamed(arguments.positionalArguments().first());
    const QString out = call.required("out");
    formatOf(out, {"png", "svg", "pdf"});
    const Paper paper{arguments.isSet("width-mm") ? call.number("width-mm", 40, 1200) : view.exportWidthMm,
                      call.count("dpi", 30, 2400)};
    const auto [a, b] = sides(call);
    if (view.name == "compare" && !a)
        throw UsageError(Text("The view compare needs --versus KEY=VALUE or --ready NAME, to say what B is."));
    Selection selection;
    selection.scale = call.count("scale", 0, 1000);
    selection.plane = call.count("orientation", 0, 15);
    selection.unit = int(call.number("prototype", 0, 1e6));

    const QString path = arguments.positionalArguments().value(1, firstPhotograph());
    const LoadedImage image = readImage(path);
    if (!image.note.isEmpty())
        Invocation::tell(image.note);
    Pipeline pipeline;
    const auto run = [&](const Settings& settings) {
        const Network network =
            call.network(settings, {.c1Calibration = true, .c2Calibration = view.name == "quantization"});
        return naming(path, [&] {
            if (view.name == "compare")
                runOnce(image.frame, network); // Its times are printed, so they must not include starting up.
            return pipeline.run(image.frame, network);
        });
    };
    const std::optional<Result> pinned = a ? std::optional(run(*a)) : std::nullopt;
    const Scene scene(image.frame, run(b), pinned, selection);
    view.write(out, scene, paper);

    Outcome outcome{{{"out", out}, {"view", view.name}}, tr("Wrote %1.\n").arg(out)};
    if (pinned)
        outcome.json["comparison"] = toJson(compare(*pinned, scene.result));
    return outcome;
}

} // namespace

Command figureCommand()
{
    const Selection usual;
    return {"figure",
            "VIEW [IMAGE] --out FILE",
            1,
            2,
            tr("Draw overview, layers, filters, quantization, hardware or compare."),
            {{"out", tr("A .png, .svg or .pdf file."), "FILE"},
             {"versus", tr("B is A with this change. May be repeated."), "KEY=VALUE"},
             {"ready", tr("Take A and B from a ready comparison, such as box or manhattan."), "NAME"},
             {"width-mm", tr("The printed width: 180, or 320 for the overview. Text is 7 pt."), "MM"},
             {"dpi", tr("The resolution of a PNG."), "N", "300"},
             {"scale", tr("The S1 size or level to single out, from 0."), "N", QString::number(usual.scale)},
             {"orientation", tr("The orientation to single out, from 0."), "N", QString::number(usual.plane)},
             {"prototype", tr("The C2 unit to single out, from 0."), "N", QString::number(usual.unit)}},
            writeFigure};
}

} // namespace hmax
