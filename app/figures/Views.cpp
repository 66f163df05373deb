#include "app/figures/Views.h"

#include "app/figures/Parts.h"
#include "core/hardware/Chain.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureParts.h"
#include "widgets/figure/MosaicPainter.h"

namespace hmax {
namespace {

QString captionFor(const QStringList& names, const Scene& scene)
{
    if (showsScan(names) && scene.scan && scene.scan->detector)
        return captionOf(scene, toQt(scene.frame.name), scene.scan->detector->network().settings);
    if (const Tuning* tuning = scene.studyResults.tuning.get(); tuning && names == QStringList{"search"})
        return captionOf(scene, tr("%1 candidates").arg(tuning->candidates.size()), tuning->request.start);
    if (showsOneImage(names))
        return captionOf(scene, toQt(scene.frame.name), scene.settings());
    const StudyResults& studyResults = scene.studyResults;
    const size_t surveyed = studyResults.survey ? studyResults.survey->images.size() : 0;
    size_t images = studyResults.designs ? studyResults.designs->images : 0;
    if (showsMisjudged(names) && studyResults.classes)
        images = studyResults.classes->examples.size();
    if (showsMatrix(names))
        images = surveyed;
    return captionOf(scene, tr("%1 images").arg(images), withoutDrawing(scene.settings()));
}

bool anyNeeds(const QStringList& names, bool ViewNeeds::*need)
{
    return std::ranges::any_of(names, [&](const QString& name) { return viewNamed(name).needs.*need; });
}

double heightOf(const View& view, const Scene& scene, double width)
{
    if (const double height = view.exportHeight ? view.exportHeight(scene, width) : 0; height > 0)
        return height;
    return width < 600 ? view.narrowHeight : std::max(400.0, width / view.exportAspect);
}

/// One map is as high as its shape asks for, and anything else takes the shape of a slide.
double heightOfPart(const Block& part, double width)
{
    const auto* mosaic = std::get_if<Mosaic>(&part.content);
    return mosaic ? mosaicSize(*mosaic, {width - 14, 1.4 * width}, true).height() + 52 : std::max(260.0, width / 1.6);
}

Sheet captionedSheet(const Scene& scene, const FigureSpec& spec)
{
    const double width = spec.paper.layoutWidth();
    if (spec.views.size() == 1) {
        const View& view = viewNamed(spec.views.first());
        const QSizeF size(width, heightOf(view, scene, width));
        const std::optional<Part>& part = spec.viewport.part;
        if (!part)
            return {view.figure(scene, size), size, spec.paper, spec.viewport};
        const Figure alone = partOf(view.figure(scene, part->roomWithin(size)), *part);
        return {alone, {width, heightOfPart(alone.root, width)}, spec.paper, spec.viewport};
    }

    // Panels take their wide form, and go two abreast where there is room for that.
    const int columns = width > 1300 || (width > 800 && spec.views.size() > 3) ? 2 : 1;
    QSizeF room(width / columns - 12, width / columns / 2.5);
    for (const QString& name : spec.views)
        room.setHeight(std::max(room.height(), room.width() < 600 ? viewNamed(name).narrowHeight : 0));
    Block rows = Block::column({});
    for (int i = 0; i < spec.views.size(); ++i) {
        const View& view = viewNamed(spec.views[i]);
        if (i % columns == 0)
            rows.children.push_back(Block::row({}));
        Block& panel = rows.children.back().children.emplace_back(Block::column({view.draw(scene, room)}));
        panel.title = titled({QChar(u'a' + i), translated(view.title)});
    }
    return {{rows, captionFor(spec.views, scene)},
            {width, double(rows.children.size()) * (room.height() + 25) + 30},
            spec.paper,
            spec.viewport};
}

} // namespace

Figure View::figure(const Scene& scene, QSizeF room) const
{
    return {draw(scene, room), captionFor({name}, scene)};
}

Sheet sheetOf(const Scene& scene, const FigureSpec& spec)
{
    Sheet sheet = captionedSheet(scene, spec);
    if (!spec.caption)
        sheet.figure.caption.clear();
    return sheet;
}

bool showsCalibration(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::calibration);
}

bool showsAgreement(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::baselines);
}

bool showsCurve(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::curve);
}

bool showsMisjudged(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::misjudged);
}

bool showsExample(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::example);
}

bool showsScan(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::scan);
}

bool showsMatrix(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::matrix);
}

bool showsOneImage(const QStringList& names)
{
    return std::ranges::any_of(names, [](const QString& name) { return !viewNamed(name).needs.manyImages; });
}

bool showsSurvey(const QStringList& names)
{
    return anyNeeds(names, &ViewNeeds::survey);
}

Survey::Layers surveyedLayers(const QStringList& names, const Selection& selection, const Settings& settings)
{
    const LayerNames kept = keptLayers(settings);
    if (anyNeeds(names, &ViewNeeds::allMatrices))
        return {kept.begin(), kept.end()};
    return showsMatrix(names) ? Survey::Layers{matrixLayer(selection, settings)} : Survey::Layers();
}

bool showsSweep(const QStringList& names, const Selection& selection)
{
    return anyNeeds(names, &ViewNeeds::sweep) ||
           (anyNeeds(names, &ViewNeeds::hardwarePage) && selection.hardwarePage == HardwarePage::Sweep);
}

bool showsDatapath(const QStringList& names, const Selection& selection)
{
    return anyNeeds(names, &ViewNeeds::signalReports) ||
           (anyNeeds(names, &ViewNeeds::hardwarePage) && selection.hardwarePage == HardwarePage::Datapath);
}

bool isPending(const QStringList& names, const Scene& scene)
{
    const Survey* survey = scene.studyResults.survey.get();
    const auto isMissing = [&](const std::string& layer) { return !survey->layers.contains(layer); };
    if (showsSurvey(names) &&
        (!survey || std::ranges::any_of(surveyedLayers(names, scene.selection, scene.settings()), isMissing)))
        return true;
    return (showsSweep(names, scene.selection) && !whyNoHardware(scene.settings()) && !scene.studyResults.designs) ||
           (showsCalibration(names) && !scene.calibrationIsCurrent) || (showsAgreement(names) && !scene.baselines) ||
           (showsCurve(names) && !scene.curve) ||
           (showsScan(names) && (!scene.scan || (!scene.scan->detector && !scene.scan->obstacle))) ||
           (showsExample(names) && !scene.recogniser && !scene.studyResults.classes);
}

QString panelOf(const QString& view, Selection& selection)
{
    if (view != "datapath" && view != "sweep")
        return view == "overview" || view == "network" ? QString()
               : view == "matrix"                      ? "dissimilarity"
               : view == "mds"                         ? "rsa"
                                                       : view;
    selection.hardwarePage = view == "sweep" ? HardwarePage::Sweep : HardwarePage::Datapath;
    return "hardware";
}

// Each is a function that returns a View. Panels come in this order.
// clang-format off
#define HMAX_VIEWS(add) \
    add(layerView) \
    add(layersView) \
    add(compareView) \
    add(dictionaryView) \
    add(invarianceView) \
    add(verdictView) \
    add(recognitionView) \
    add(searchView) \
    add(detectorView) \
    add(rsaView) \
    add(dissimilarityView) \
    add(responsesView) \
    add(filtersView) \
    add(quantizationView) \
    add(hardwareView) \
    add(inspectorView) \
    add(matrixView) \
    add(mdsView) \
    add(datapathView) \
    add(sweepView) \
    add(networkView) \
    add(overviewView)
// clang-format on

#define HMAX_DECLARE(function) View function();
HMAX_VIEWS(HMAX_DECLARE)

std::span<const View> views()
{
#define HMAX_CALL(function) function(),
    static const std::vector<View> all{HMAX_VIEWS(HMAX_CALL)};
    return all;
}

const View& viewNamed(const QString& name)
{
    QStringList names;
    for (const View& view : views()) {
        if (view.name == name)
            return view;
        names.append(view.name);
    }
    throw UsageError(
        Text("There is no view “%1”. The views are: %2.").arg(name.toStdString()).arg(names.join(", ").toStdString()));
}

} // namespace hmax
