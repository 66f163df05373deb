#include "app/figures/Views.h"

#include "app/figures/Parts.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

Block overviewFigure(const Scene& scene, QSizeF room)
{
    const bool narrow = room.width() < 600;
    const QSizeF part =
        narrow ? QSizeF(room.width(), room.height() / 4.3) : QSizeF(room.width() / 3, room.height() * 0.45);
    Block layers = layersFigure(scene, {room.width(), room.height() * (narrow ? 0.3 : 0.5)});
    layers.weight = narrow ? 1.3 : 1.15;
    std::vector<Block> panels{filtersFigure(scene, part), quantizationFigure(scene, part), hardwareFigure(scene, part)};
    if (narrow)
        return Block::column({layers, panels[0], panels[1], panels[2]});
    panels[0].weight = room.width() < 1000 ? 1.35 : 1;
    return Block::column({layers, Block::row(std::move(panels))});
}

std::string filtersKey(const Scene& scene)
{
    const Selection& selection = scene.selection;
    return stageKey(scene.settings(), Stage::S1, Stage::S1) + QString("%1 %2 %3 %4")
                                                                  .arg(scene.settings().s1.rank)
                                                                  .arg(selection.scale)
                                                                  .arg(selection.plane)
                                                                  .arg(int(selection.filtersPage))
                                                                  .toStdString();
}

std::string hardwareKey(const Scene& scene)
{
    const auto design = [](const Settings& settings) {
        return stageKey(settings, Stage::Input, Stage::Hardware) + std::to_string(settings.input.size);
    };
    if (scene.selection.hardwarePage != HardwarePage::Timeline)
        return {};
    return design(scene.settings()) + (scene.setup.pinned ? design(*scene.setup.pinned) : "") +
           scene.result.network.dictionary.key +
           QString(" %1 %2").arg(int(scene.selection.inCycles)).arg(scene.selection.plane).toStdString();
}

QString captionFor(const QStringList& names, const Scene& scene)
{
    if (showsOneImage(names))
        return captionOf(scene, toQt(scene.frame.name), scene.settings());
    const StudyResults& studyResults = scene.studyResults;
    const size_t surveyed = studyResults.survey ? studyResults.survey->images.size() : 0;
    const size_t images = showsMatrix(names) ? surveyed : studyResults.designs ? studyResults.designs->images : 0;
    return captionOf(scene, tr("%1 images").arg(images), withoutDrawing(scene.settings()));
}

double heightOf(const View& view, const Scene& scene, double width)
{
    const double aspect = view.draw == dissimilarityFigure && hasManyImages(scene) ? 0.8 : view.exportAspect;
    return width < 600 ? view.narrowHeight : std::max(400.0, width / aspect);
}

} // namespace

Figure View::figure(const Scene& scene, QSizeF room) const
{
    return {draw(scene, room), captionFor({name}, scene)};
}

Sheet sheetOf(const Scene& scene, const FigureSpec& spec)
{
    const double width = spec.paper.layoutWidth();
    if (spec.views.size() == 1) {
        const View& view = viewNamed(spec.views.first());
        const QSizeF size(width, heightOf(view, scene, width));
        return {view.figure(scene, size), size, spec.paper, spec.viewport};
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

bool showsCalibration(const QStringList& names)
{
    return names.contains("layers") || names.contains("dictionary") || names.contains("quantization") ||
           names.contains("overview");
}

bool showsAgreement(const QStringList& names)
{
    return names.contains("compare") || names.contains("invariance");
}

bool showsMatrix(const QStringList& names)
{
    return names.contains("dissimilarity") || names.contains("matrix");
}

bool showsOneImage(const QStringList& names)
{
    return std::ranges::any_of(names, [](const QString& name) { return !showsMatrix({name}) && name != "sweep"; });
}

bool showsSurvey(const QStringList& names)
{
    return names.contains("dictionary") || showsMatrix(names);
}

Survey::Layers surveyedLayers(const QStringList& names, const Selection& selection)
{
    if (names.contains("dissimilarity"))
        return Survey::Layers().set();
    return names.contains("matrix") ? Survey::Layers(1U << selection.pairLayer) : Survey::Layers();
}

bool showsSweep(const QStringList& names, const Selection& selection)
{
    return names.contains("sweep") || (names.contains("hardware") && selection.hardwarePage == HardwarePage::Sweep);
}

bool showsDatapath(const QStringList& names, const Selection& selection)
{
    return names.contains("datapath") ||
           (names.contains("hardware") && selection.hardwarePage == HardwarePage::Datapath);
}

bool isPending(const QStringList& names, const Scene& scene)
{
    const Survey* survey = scene.studyResults.survey.get();
    return (showsSurvey(names) && (!survey || (surveyedLayers(names, scene.selection) & ~survey->layers).any())) ||
           (showsSweep(names, scene.selection) && !scene.studyResults.designs) ||
           (showsCalibration(names) && !scene.calibrationIsCurrent) || (showsAgreement(names) && !scene.baselines) ||
           (names.contains("invariance") && !scene.curve);
}

QString panelOf(const QString& view, Selection& selection)
{
    if (view != "datapath" && view != "sweep")
        return view == "overview" ? QString() : view == "matrix" ? "dissimilarity" : view;
    selection.hardwarePage = view == "sweep" ? HardwarePage::Sweep : HardwarePage::Datapath;
    return "hardware";
}

std::span<const View> views()
{
    static const std::vector<View> all{
        {"layers", Text("Layers"), layersFigure,
         Text("One image on its way through the model. S1 filters it: |Σ g x| ÷ ‖x‖ for each Gabor filter g. C1 takes "
              "the maximum of S1 over nearby positions and two sizes. S2 is the distance Σ (x − p)² from C1 to each "
              "prototype p. C2 keeps each prototype's least distance, wherever it was found."),
         1.35, 370},
        {"compare", Text("Compare"), compareFigure,
         Text("The same frame under the pinned settings A and the edited settings B, with the difference B − A. The "
              "table follows the change through the layers. Agreement is the correlation of A and B after each unit is "
              "standardised by "
              "what it gives on other photographs: 1 is the same response, and “unrelated” is what two different "
              "pictures "
              "give. A winner has moved if a prototype now matches best somewhere else."),
         1.3, 520},
        {"dictionary", Text("Dictionary"), dictionaryFigure,
         Text("A prototype p is a patch of C1 that was cut from a photograph. Its strokes show the strongest angles, "
              "and its source is beside it. They are sorted by how unusually close their least distance to this image, "
              "min Σ (x − p)², is among their distances to other photographs."),
         1.7, 500},
        {"invariance", Text("Invariance"), invarianceFigure,
         Text("The image is changed step by step. Each curve is one layer's agreement with what it was for the "
              "original: "
              "their correlation, after each unit is standardised by what it gives on other photographs. Near 1 the "
              "layer "
              "hardly notices the change. At the level of unrelated images it no longer knows the picture."),
         1.9, 400},
        {"recognition", Text("Recognition"), recognitionFigure,
         Text("Each class gets a score w · z + b, where z is C2 in standard deviations from its mean. The greatest "
              "score wins. A row of the confusion matrix shows what the test images of one class were taken for."),
         1.2, 480},
        {"dissimilarity", Text("Dissimilarity"), dissimilarityFigure,
         Text("For every pair of open images, 1 − r, where r is the correlation of their values in one layer. 0 means "
              "that the layer cannot tell them apart."),
         0.95, 540},
        {"filters", Text("Filters"), filtersFigure,
         Text("S1's Gabor filters: g = exp(−(u² + γ²v²) ÷ 2σ²) cos(2πu ÷ λ), with u across the bars and v along them. "
              "The SVD writes a filter as a sum of terms column × row. Keeping K of them costs 2Kn multiplies a pixel "
              "in place of n²."),
         1.05, 290, 180, filtersKey},
        {"quantization", Text("Quantization"), quantizationFigure,
         Text("How often each C1 value occurs in the calibration images. Lloyd-Max makes the mean of (x − level)² "
              "least: it moves each level to the mean of its values, and each threshold halfway between two levels, "
              "until nothing moves."),
         1.25, 400},
        {"hardware", Text("Hardware"), hardwareFigure,
         Text("A model of the FPGA pipeline. S1 takes 2 × pixels × sizes cycles an image, and S2 takes Σ (m − n + 1)² "
              "n² × 2 over bands of side m and prototypes of side n. Each band has one memory, so S1 must wait until "
              "S2 has read it. A click sets a cursor, and a right click a second one."),
         1.4, 400, 180, hardwareKey},
        {"inspector", Text("Inspector"), inspectorFigure,
         Text("The arithmetic of the unit that you clicked, and of the units below that drive it most. S1 = |Σ g x| ÷ "
              "‖x‖, C1 = max S1, S2 = Σ (x − p)², C2 = min S2. Point at a cell to read its number."),
         2.1, 400},
        {"matrix", Text("One matrix"), matrixFigure, {}, 1, 430},
        {"datapath", Text("Datapath"), datapathFigure, {}, 1.4, 400},
        {"sweep", Text("Sweep"), sweepFigure, {}, 1.4, 400},
        {"overview", Text("Overview"), overviewFigure, {}, 16.0 / 9, 1120, 320}};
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
