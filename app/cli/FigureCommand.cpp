#include "app/cli/Command.h"
#include "app/engine/WholeScene.h"
#include "app/figures/Parts.h"
#include "app/io/FigureFile.h"
#include "app/io/Recipe.h"
#include "core/analysis/Comparison.h"
#include "core/io/Bundled.h"
#include "core/io/ClassFolder.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/MeasuredFile.h"
#include "core/similarity/Dissimilarity.h"
#include "widgets/Translation.h"

#include <cmath>

namespace hmax {
namespace {

QJsonObject comparisonOf(const Scene& scene)
{
    const Result& a = *scene.pinned;
    const Result& b = scene.result;
    const Baselines& baselines = *scene.baselines;
    const Comparison comparison = compare(a, b);
    const PerLayer agreements = agreementOf(comparison, a, *baselines.ofA, b, baselines.ofB);
    QJsonObject layers;
    for (const LayerComparison& layer : comparison.layers) {
        QJsonObject entry{{"rms_error", layer.errors.rmsError()},
                          {"largest_error", layer.errors.largestError()},
                          {"agreement", agreements.at(layer.name)},
                          {"correlation", agreements.at(layer.name)},
                          {"unrelated", baselines.controlOfPair->layers.at(layer.name).unrelated}};
        if (layer.form == Form::Values) {
            const auto [unitsA, unitsB] = standardisedPairs(layer, a, *baselines.ofA, b, baselines.ofB);
            entry["rank_correlation"] = rankCorrelation(unitsA, unitsB);
            entry["winners_moved"] = layer.movedCount;
        }
        layers[toQt(layer.name)] = entry;
    }
    return layers;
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
    const QStringList layers = toQt(namesOf(call.settings()));
    if (call.arguments().isSet("layer"))
        selection.layer = selection.pairLayer = layers[indexIn(call, "layer", layers)];
    else if (views.contains("inspector"))
        selection.layer = toQt(featureLayers(call.settings()).back());
    if (call.arguments().isSet("layer") && showsMatrix(views))
        keptLayersNamed(call.settings(), toStd(selection.layer));
    selection.variation =
        Variation(indexIn(call, "vary", {"shift", "size", "rotation", "contrast", "direction", "speed"}));
    selection.rankColors = indexIn(call, "colors", {"values", "percentiles"}) == 1;
    selection.matrixSides = MatrixSides(indexIn(call, "sides", {"names", "pictures", "categories"}));
    const ScaleRange scales = ScaleRange::parse(toStd(call.arguments().value("scales")));
    selection.leastScale = scales.least;
    selection.mostScale = scales.most;
    selection.threshold = call.number("threshold", -1000, 1000);
    call.readSweeps(selection);
    return selection;
}

void checkMatrixImages(size_t count, const Settings& settings)
{
    if (count < 2 || count > Survey::mostImages)
        throw Error(Text("A matrix is drawn of 2 to %1 images, and there are %2. hmax rdm writes larger ones.")
                        .arg(Survey::mostImages)
                        .arg(count));
    if (settings.stimulus != withoutDrawing(settings).stimulus)
        throw UsageError(Text("stimulus.kind cannot be applied: it would replace every image by the same drawing."));
}

/// A damaged first image must cost no more than any other.
QString firstUsable(const QStringList& paths, const Settings& settings)
{
    for (const QString& path : paths) {
        try {
            inputOf(*readImage(toStd(path)).frame.picture, withoutStimulus(settings));
            return path;
        } catch (const Error&) {
            continue; // The survey reports it.
        }
    }
    return paths.first();
}

/// Says whether all that the views should show of the images is there. Throws an Error if a figure would be empty.
bool tellOfSurvey(const Survey& survey, const Recipe& recipe)
{
    if (survey.mismatch)
        throw Error(*survey.mismatch);
    bool complete = !Invocation::tellSkipped(survey.skipped) && survey.offered <= Survey::mostImages;
    for (const Text& note : survey.notes)
        Invocation::tell(translated(note));
    const Document& document = recipe.document;
    const std::string chosen = matrixLayer(document.selection, document.setup.settings);
    for (const std::string& layer : surveyedLayers(recipe.spec.views, document.selection, document.setup.settings)) {
        const std::vector<float> entries = condensed(survey.layers.at(layer).values);
        const size_t unknownCount = std::ranges::count_if(entries, [](float entry) { return std::isnan(entry); });
        if (layer == chosen && entries.empty())
            throw Error(Text("A matrix needs two usable images."));
        if (layer == chosen && unknownCount == entries.size())
            throw Error(Text("No pair of images has a correlation, since they are blank at this layer."));
        if (unknownCount > 0)
            Invocation::tell(tr("%1 pairs of images have no correlation at %2, where an image is blank.")
                                 .arg(unknownCount)
                                 .arg(layerLabel(layer)));
        complete = complete && !entries.empty() && unknownCount == 0;
    }
    return complete;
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
    std::tie(document.setup.pinned, document.setup.settings) = call.sides(Phase::Hardware);
    document.setup.learning = call.learning();
    if (recipe.spec.views.contains("compare") && !document.setup.pinned)
        throw UsageError(Text("The view compare needs --versus KEY=VALUE or --ready NAME, to say what B is."));

    if (recipe.spec.views.contains("search"))
        throw UsageError(Text("The view search is of a search in the window. hmax tune --json lists the candidates."));

    const std::vector<std::string> sources = toStd(arguments.positionalArguments().mid(1));
    const ImageList images = call.images(sources.empty() ? samplePaths() : sources);
    damaged = Invocation::tellSkipped(images.skipped);
    const QStringList& views = recipe.spec.views;
    document.gallery = toQt(images.paths);
    document.source = document.gallery.first();
    caption(document.selection, images);
    document.setup.measured = call.measured();
    if (document.setup.measured && !views.contains("rsa"))
        throw UsageError(Text("Measured dissimilarities are shown only by the view rsa."));
    if (document.setup.measured)
        inOrderOf(*document.setup.measured, images); // A mismatch is refused before the work.
    if (showsMatrix(views))
        checkMatrixImages(images.paths.size(), document.setup.settings);
    else if (images.paths.size() == 1)
        document.gallery += toQt(samplePaths());
    if (showsSurvey(views) || showsSweep(views, document.selection))
        document.source = firstUsable(document.gallery, document.setup.settings);
    if (!sources.empty() && images.paths.size() > 1 && showsOneImage(views))
        Invocation::tell(tr("The figure shows only %1, the first of %2 images. hmax compare measures them all.")
                             .arg(document.source, QString::number(images.paths.size())));
    if (arguments.isSet("classes")) {
        const ClassFolder folder = call.classFolder(call.required("classes"));
        damaged = damaged || folder.images.damageReport();
        document.classes = classesIn(folder);
    }
    return recipe;
}

Recipe recipeFromFigure(const QCommandLineParser& arguments)
{
    static const QStringList allowed{"from", "out",   "width-mm", "dpi",    "font-pt",
                                     "dark", "plain", "threads",  "target", "json"};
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

Outcome drawFigure(Invocation& call)
{
    formatOf(call.required("out"), figureFormats());
    bool damaged = false;
    Recipe recipe =
        call.arguments().isSet("from") ? recipeFromFigure(call.arguments()) : recipeFromArguments(call, damaged);
    applyPaperOptions(call, recipe.spec.paper);
    if (call.arguments().isSet("plain"))
        recipe.spec.caption = recipe.spec.viewport.marks = false;
    addInputs(call.inputs(), recipe.document);
    const QString out = toQt(call.output("out", {}));
    if (suffixOf(toStd(out)) == "csv")
        call.inputs().checkOutput(toStd(out) + ".json");
    const LoadedImage image = readImage(toStd(recipe.document.source));
    if (image.note)
        Invocation::tell(translated(*image.note));
    const std::shared_ptr<const Scene> scene =
        wholeScene(recipe.document, image.frame, recipe.spec.views, call.job(tr("Computing")));
    if (scene->scan && scene->scan->obstacle)
        throw Error(*scene->scan->obstacle);
    for (const Text& warning : scene->result.network.warnings)
        Invocation::tell(translated(warning));
    if (scene->studyResults.survey && !tellOfSurvey(*scene->studyResults.survey, recipe))
        damaged = true;
    const QString text = toText(recipe, *scene);
    writeSheet(out, sheetOf(*scene, recipe.spec), text);
    call.recorded().settings = scene->settings();
    call.recorded().network = scene->result.network;
    call.recorded().laterPhases = {Phase::Classifier, Phase::Similarity, Phase::Hardware};
    Outcome outcome{{{"out", out}, {"view", recipe.spec.views.join(u',')}}, tr("Wrote %1.\n").arg(out), !damaged};
    if (showsOneImage(recipe.spec.views))
        outcome.json["image"] = recipe.document.source;
    if (scene->pinned)
        outcome.json["comparison"] = comparisonOf(*scene);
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
             {"from", tr("Make this figure again. A PATH says where its files are."), "FIGURE"},
             versusOption(),
             readyOption(),
             {"width-mm", tr("The printed width: 180, or 320 for the overview."), "MM"},
             {"dpi", tr("The resolution of a PNG: 300."), "N"},
             {"font-pt", tr("The size of text: 7."), "PT"},
             {"plain", tr("Leave out the caption, and the frames around what is selected.")},
             {"dark", tr("Draw on a dark ground, for slides.")},
             {"layer", tr("The layer to single out, such as s1 or c2."), "LAYER"},
             {"scale", tr("The S1 size or level to single out, from 0."), "N", QString::number(usual.scale)},
             {"orientation", tr("The orientation to single out, from 0."), "N", QString::number(usual.plane)},
             {"prototype", tr("The prototype to single out, from 0."), "N", QString::number(usual.unit)},
             {"x", tr("The unit's place, from 0 at the left to 1."), "X", "0.5"},
             {"y", tr("The unit's place, from 0 at the top to 1."), "Y", "0.5"},
             {"vary", tr("For invariance: shift, size, rotation, contrast, direction or speed."), "WHAT", "shift"},
             {"sweep", tr("For sweep, once or twice: a setting and its values."), "KEY=VALUES"},
             orderOption(),
             targetOption(),
             metricOptions()[0],
             metricOptions()[1],
             detectionOptions()[0],
             detectionOptions()[1],
             {"colors", tr("For matrices: percentiles or values."), "WHAT", "percentiles"},
             {"sides", tr("Along a matrix: names, pictures or categories."), "WHAT", "names"},
             {"classes", tr("For recognition: measure accuracy on this folder of classes."), "DIR"}},
            drawFigure};
}

} // namespace hmax
