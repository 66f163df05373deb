#include "app/cli/Command.h"
#include "app/engine/Processor.h"
#include "app/engine/Tasks.h"
#include "app/io/ClassFolder.h"
#include "app/io/FigureFile.h"
#include "app/io/Files.h"
#include "app/io/ImageFile.h"
#include "app/io/Recipe.h"
#include "app/io/SettingsFile.h"
#include "app/io/StimulusList.h"
#include "core/analysis/Comparison.h"
#include "core/settings/Presets.h"
#include "widgets/Translation.h"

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

int indexIn(const Invocation& call, const QString& option, const QStringList& names)
{
    const QString value = call.arguments().value(option).toLower();
    if (!names.contains(value))
        throw UsageError(Text("%1 cannot be “%2”. It takes one of: %3.")
                             .arg("--" + option.toStdString())
                             .arg(value.toStdString())
                             .arg(names.join(", ").toStdString()));
    return int(names.indexOf(value));
}

Selection selectionOf(const Invocation& call, const QStringList& views)
{
    Selection selection{.scale = call.count("scale", 0, 1000),
                        .plane = call.count("orientation", 0, 15),
                        .unit = call.count("prototype", 0, 1'000'000),
                        .y = call.number("y", 0, 1),
                        .x = call.number("x", 0, 1),
                        .inspecting = views.contains("inspector")};
    if (call.arguments().isSet("layer")) {
        const int layer = indexIn(call, "layer", {"input", "s1", "c1", "c2"});
        selection.enlarged = TargetKind(InputMap + layer);
        selection.pairLayer = layer;
    } else if (views.contains("inspector")) {
        selection.enlarged = S2Unit;
    }
    selection.variation = Variation(indexIn(call, "vary", {"shift", "size", "rotation", "contrast"}));
    call.readSweeps(selection);
    return selection;
}

/// Sets `damaged` if an image had to be left out.
Recipe recipeFromArguments(Invocation& call, bool& damaged)
{
    const QCommandLineParser& arguments = call.arguments();
    if (arguments.positionalArguments().isEmpty())
        throw UsageError(Text("A view is needed, such as overview, or else --from FIGURE."));
    Recipe recipe{{}, {arguments.positionalArguments().first().split(u',')}};
    Document& document = recipe.document;
    document.selection = selectionOf(call, recipe.spec.views);
    for (const QString& name : recipe.spec.views)
        recipe.spec.paper.widthMm = std::max(recipe.spec.paper.widthMm, viewNamed(name).exportWidthMm);
    std::tie(document.setup.pinned, document.setup.settings) = sides(call);
    document.setup.knowledge = call.knowledge();
    if (recipe.spec.views.contains("compare") && !document.setup.pinned)
        throw UsageError(Text("The view compare needs --versus KEY=VALUE or --ready NAME, to say what B is."));

    const QStringList sources = arguments.positionalArguments().mid(1);
    ImageList images = sources.isEmpty() ? ImageList{bundledPaths(), {}} : listImages(sources);
    if (arguments.isSet("order"))
        images = inListedOrder(std::move(images), arguments.value("order"));
    if (showsSurvey(recipe.spec.views) && images.paths.size() > 1) {
        dropUnreadable(images, call.job(tr("Reading")));
        damaged = Invocation::tellSkipped(images);
    }
    if (images.paths.isEmpty())
        throw FileError(sources.join(", "), tr("It holds no images."));
    document.source = images.paths.first();
    caption(document.selection, images);
    document.gallery = images.paths.size() == 1 ? images.paths + bundledPaths() : images.paths;
    if (arguments.isSet("classes")) {
        const ClassFolder folder = readClassFolder(arguments.value("classes"), call.job(tr("Reading")));
        damaged = Invocation::tellSkipped(folder.images) || damaged;
        document.classes = classesIn(folder);
    }
    return recipe;
}

Recipe recipeFromFigure(const QCommandLineParser& arguments)
{
    static const QStringList allowed{"from", "out", "width-mm", "dpi", "font-pt", "dark", "threads", "target", "json"};
    for (const QString& option : arguments.optionNames()) {
        if (!allowed.contains(option))
            throw UsageError(Text("--%1 does not go with --from, which takes the settings from the figure.")
                                 .arg(option.toStdString()));
    }
    return readRecipe(arguments.value("from"), arguments.positionalArguments().value(0));
}

void applyPaperOptions(const Invocation& call, Paper& paper)
{
    if (call.arguments().isSet("width-mm"))
        paper.widthMm = call.number("width-mm", 40, 1200);
    if (call.arguments().isSet("dpi"))
        paper.dpi = call.count("dpi", 30, 2400);
    if (call.arguments().isSet("font-pt"))
        paper.textPoints = call.number("font-pt", 6, 36);
    paper.dark = paper.dark || call.arguments().isSet("dark");
}

std::shared_ptr<const Scene> sceneOf(const Recipe& recipe, const Job& job)
{
    const Document& document = recipe.document;
    const QStringList& views = recipe.spec.views;
    const LoadedImage image = readImage(document.source);
    if (!image.note.isEmpty())
        Invocation::tell(image.note);
    Request request{image.frame, document.setup, document.selection, {}, 0, {document.classes}, views};
    const QStringList gallery = document.gallery.isEmpty() ? QStringList{document.source} : document.gallery;
    if (showsSurvey(views))
        request.findings.survey = surveyImages(document.setup, gallery, surveyedLayers(views, document.selection), job);
    if (showsSweep(views, document.selection))
        request.findings.designs = sweepSelection(document.setup, document.selection, gallery, imagesInQuickSweep, job);
    if (document.classes)
        request.findings.assessment = assessClasses(document.setup, document.selection.retrainB, document.classes, job);
    Processor processor;
    if (views.contains("compare")) { // Its times are printed, so they must not include starting up.
        processor.compute(request, job);
        request.frame.identity = newIdentity();
    }
    return processor.compute(request, job);
}

Outcome drawFigure(Invocation& call)
{
    const QString out = call.required("out");
    formatOf(out, {"png", "svg", "pdf", "csv"});
    bool damaged = false;
    Recipe recipe =
        call.arguments().isSet("from") ? recipeFromFigure(call.arguments()) : recipeFromArguments(call, damaged);
    applyPaperOptions(call, recipe.spec.paper);
    checkWritable(out);
    const std::shared_ptr<const Scene> scene = sceneOf(recipe, call.job(tr("Computing")));
    for (const Text& warning : scene->result.network.warnings)
        Invocation::tell(translated(warning));
    writeFigure(out, *scene, recipe.spec, toText(recipe));
    Outcome outcome{{{"out", out}, {"view", recipe.spec.views.join(u',')}}, tr("Wrote %1.\n").arg(out), !damaged};
    if (scene->pinned)
        outcome.json["comparison"] = toJson(compare(*scene->pinned, scene->result));
    return outcome;
}

} // namespace

Command figureCommand()
{
    const Selection usual;
    return {"figure",
            "VIEW [PATH…] --out FILE",
            0,
            -1,
            tr("Draw a view, or several as in layers,filters. An unknown view lists them."),
            {{"out", tr("A .png, .svg or .pdf file, or .csv for the numbers."), "FILE"},
             {"from", tr("Make this PNG or SVG again. A PATH says where its files are."), "FIGURE"},
             {"versus", tr("B is A with this change. May be repeated."), "KEY=VALUE"},
             {"ready", tr("Take A and B from a ready comparison, such as box or manhattan."), "NAME"},
             {"width-mm", tr("The printed width: 180, or 320 for the overview."), "MM"},
             {"dpi", tr("The resolution of a PNG: 300."), "N"},
             {"font-pt", tr("The size of text: 7."), "PT"},
             {"dark", tr("Draw on a dark ground, for slides.")},
             {"layer", tr("The layer to single out: input, s1, c1 or c2."), "LAYER"},
             {"scale", tr("The S1 size or level to single out, from 0."), "N", QString::number(usual.scale)},
             {"orientation", tr("The orientation to single out, from 0."), "N", QString::number(usual.plane)},
             {"prototype", tr("The C2 unit to single out, from 0."), "N", QString::number(usual.unit)},
             {"x", tr("The unit's place, from 0 at the left to 1."), "X", "0.5"},
             {"y", tr("The unit's place, from 0 at the top to 1."), "Y", "0.5"},
             {"vary", tr("For invariance: shift, size, rotation or contrast."), "WHAT", "shift"},
             {"sweep", tr("For sweep, once or twice: a setting and its values."), "KEY=VALUES"},
             {"order", tr("Take the images that this list names, in its order."), "LIST.csv"},
             {"classes", tr("For recognition: measure accuracy on this folder of classes."), "DIR"}},
            drawFigure};
}

} // namespace hmax
