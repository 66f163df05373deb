#pragma once

#include "app/figures/Scene.h"
#include "widgets/figure/Export.h"

namespace hmax {

// Figures are pure functions of a scene and of the room that they get, in the units of the layout.
// The more room, the more they show. They may be made on any thread.

Block layersFigure(const Scene& scene, QSizeF room);
Block filtersFigure(const Scene& scene, QSizeF room);
Block quantizationFigure(const Scene& scene, QSizeF room);
Block hardwareFigure(const Scene& scene, QSizeF room);
Block datapathFigure(const Scene& scene, QSizeF room);
Block sweepFigure(const Scene& scene, QSizeF room);
Block compareFigure(const Scene& scene, QSizeF room);
Block inspectorFigure(const Scene& scene, QSizeF room);
Block dictionaryFigure(const Scene& scene, QSizeF room);
Block invarianceFigure(const Scene& scene, QSizeF room);
Block dissimilarityFigure(const Scene& scene, QSizeF room);
Block matrixFigure(const Scene& scene, QSizeF room);

/// For two classes.
Block rocBlock(std::span<const Evaluation> variants, const QStringList& classes);

// Lines that Compare repeats.
QString differenceText(const Difference& difference);
QString accuracyText(const Assessment& assessment);
QString dissimilarityAgreementText(const Survey& survey, const Settings& settings);

/// Whether there is room for all pages of a panel at once.
inline bool isSpacious(QSizeF room)
{
    return room.width() >= 820 && room.height() >= 560;
}

/// What must be computed for a view, besides the frame's layers. Scene has a member for each.
struct ViewNeeds {
    bool calibration = false;
    bool baselines = false; ///< And the pinned side.
    bool curve = false;
    bool misjudged = false; ///< And the pictures of the classes.
    bool example = false;
    bool scan = false;
    bool survey = false;
    bool matrix = false; ///< Of the selected layer, in the survey.
    bool allMatrices = false;
    bool signalReports = false;
    bool sweep = false;
    bool hardwarePage = false; ///< Whichever of those two the selected page shows.
    bool manyImages = false;   ///< It is about all the open images, not about the frame.
};

/// What the user has come to do. Each has a layout of its own.
enum class Task { Explore, Compare, Recognise, Detect, Similarity, Hardware, Learn };

struct View {
    /// Where its panel lies: among its task's tabs, above those, in the lower row of Explore, or in place of that row.
    enum class Place { None, Tab, Above, Lower, Alone };

    QString name;
    Text title;
    Block (*draw)(const Scene&, QSizeF) = nullptr;
    Text explanation{}; ///< What one is looking at, with its equation.
    double exportAspect = 1.4;
    double narrowHeight = 400; ///< Of an export that is one column wide, where text needs the room.

    double exportWidthMm = 180;
    /// Where that depends on what is shown. 0 leaves it to the two above.
    double (*exportHeight)(const Scene&, double width) = nullptr;
    /// All that the figure depends on, if that is less than the frame; otherwise empty. It is redrawn when this
    /// changes.
    std::string (*dependsOn)(const Scene&) = nullptr;

    Place place = Place::None;
    Task task = Task::Explore;
    ViewNeeds needs{};

    Figure figure(const Scene& scene, QSizeF room) const;
};

std::span<const View> views();
/// Throws a UsageError that lists the views.
const View& viewNamed(const QString& name);

// Whether any of the views of these names needs a long task.
bool showsCalibration(const QStringList& names);
bool showsAgreement(const QStringList& names);
bool showsCurve(const QStringList& names);
bool showsMisjudged(const QStringList& names);
bool showsExample(const QStringList& names);
bool showsScan(const QStringList& names);
bool showsMatrix(const QStringList& names);
/// Whether any of them is about one picture, rather than about all the open images.
bool showsOneImage(const QStringList& names);
bool showsSurvey(const QStringList& names);
/// The layers whose matrices they show.
Survey::Layers surveyedLayers(const QStringList& names, const Selection& selection, const Settings& settings);
bool showsSweep(const QStringList& names, const Selection& selection);
bool showsDatapath(const QStringList& names, const Selection& selection);
/// Whether a long task that they need has yet to deliver.
bool isPending(const QStringList& names, const Scene& scene);

/// The panel that a view is part of, or an empty string for the overview. `selection` is turned to its page.
QString panelOf(const QString& view, Selection& selection);

/// What is exported: one view, or several that are lettered a, b, c.
struct FigureSpec {
    QStringList views;
    Paper paper{};
    Viewport viewport{};
    bool caption = true;
};

Sheet sheetOf(const Scene& scene, const FigureSpec& spec);

} // namespace hmax
