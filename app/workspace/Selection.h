#pragma once

#include "core/analysis/Invariance.h"

#include <QString>
#include <QStringList>

namespace hmax {

/// What a click on a figure picks. `first` and `second` are a scale and a plane, a row and a column, or an index.
/// `group` names a layer.
enum TargetKind {
    LayerMap = 1,
    Prototype,
    FilterOfSize,
    SignalRow,
    SweptDesign,
    ConfusionCell,
    SurveyedImage,
    MisjudgedImage,
    ImagePair,
    OpenedLayer, ///< In the diagram. Without a name it is the verdict.
    PlaceInScene,
    TunedCandidate,
};

enum class FiltersPage { Svd, Methods };
enum class QuantizationPage { Histograms, LloydMax, C2 };
enum class CompareMode { SideBySide, Wipe, Flick };
enum class MatrixSides { Names, Pictures, Categories };
enum class HardwarePage { Timeline, Datapath, Sweep, Resources };

/// What the user is looking at. It changes no result. Figures bring the indices into range.
struct Selection {
    int scale = 2; ///< Of the filters. In other layers, the band that draws on it is selected.
    int plane = 1;
    int unit = 0;
    double y = 0.5; ///< As shares of the retina.
    double x = 0.5;
    bool atBestMatch = true; ///< For a prototype, in place of that position.
    bool inspecting = false;
    double played = -1; ///< While a layer is played: how far, from 0 to 1. It is not stored.
    QString layer = "s1";
    QString prototypeLayer{}; ///< The last selected layer whose units are prototypes. `unit` counts in it.

    FiltersPage filtersPage = FiltersPage::Svd;
    QuantizationPage quantizationPage = QuantizationPage::Histograms;
    int lloydMaxPercent = 100; ///< How far through the iterations.
    CompareMode compareMode = CompareMode::SideBySide;
    bool flicked = false; ///< A is shown in place of B.

    HardwarePage hardwarePage = HardwarePage::Timeline;
    bool inCycles = false;
    int signal = 3;
    QString firstSweep = "datapath.c1_bits"; ///< As SweepAxis::parse() takes it.
    QString secondSweep = "datapath.prototype_bits";
    bool sweepsAccuracy = false;
    int cost = 0; ///< One more than a Cost, or 0 for the most telling.

    Variation variation = Variation::Shift;
    int dictionaryPercent = 0; ///< How far down the ranking.
    bool retrainB = true;
    int truth = -1; ///< A cell of the confusion matrix; by default the worst.
    int predicted = -1;
    int firstImage = 1; ///< A cell of the dissimilarity matrix.
    int secondImage = 0;
    QString pairLayer{}; ///< By default the last global pool.
    bool rankColors = true;
    MatrixSides matrixSides = MatrixSides::Names;
    double threshold = 0;     ///< Of the detector.
    double leastScale = 0.84; ///< Of its windows, as multiples of the training size.
    double mostScale = 1.42;
    QStringList imageLabels{}; ///< From a stimulus list, for each open image; or none.
    QStringList imageGroups{};

    bool operator==(const Selection&) const = default;
};

struct ImageList;

/// Gives the selection the labels and groups that the images have from a list, or takes those away that it had.
void caption(Selection& selection, const ImageList& images);
/// The open images with those labels.
ImageList captioned(const QStringList& gallery, const Selection& selection);

} // namespace hmax
