#pragma once

#include "app/figures/Picking.h"
#include "app/workspace/StudyResults.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/MatchedLayer.h"
#include "core/hardware/Signals.h"
#include "widgets/figure/Figure.h"

#include <deque>

namespace hmax {

/// The test images in one cell of the confusion matrix.
struct Misjudged {
    int truth = 0;
    int predicted = 0;
    int count = 0;
    std::vector<int> images; ///< The first few, as indices into the examples.
    Maps thumbnails;
};

/// A few pictures of each class.
struct ClassPictures {
    std::shared_ptr<const ClassSet> classes;
    std::vector<Maps> thumbnails;
};

/// The frame under a sliding window.
struct ScannedScene {
    std::shared_ptr<const Picture> picture;
    bool isExample = false;
    std::shared_ptr<const Detector> detector{}; ///< Null if there is an obstacle, or the example is not ready.
    std::optional<Text> obstacle{};
    SceneScores scores{};
};

/// Everything that figures are made from: one frame, through the settings being edited and any pinned ones.
struct Scene {
    Frame frame;
    Result result;                ///< B, when A is pinned.
    std::optional<Result> pinned; ///< A, if a view needs it.
    Selection selection;          ///< Within the ranges of `result`.
    Setup setup;
    StudyResults studyResults;

    // These are there only if a view needs them.
    std::shared_ptr<const Network> calibrated{}; ///< Until the present calibration is ready, the last one stands in.
    bool calibrationIsCurrent = false;
    std::shared_ptr<const Baselines> baselines{};
    std::shared_ptr<const std::vector<SignalReport>> signalReports{};
    std::shared_ptr<const InvarianceCurve> curve{};
    std::shared_ptr<const InvarianceCurve> pinnedCurve{};
    std::shared_ptr<const Misjudged> misjudged{};
    std::vector<float> trace{}; ///< The selected prototype's distance in the latest frames.
    std::shared_ptr<const ClassPictures> classPictures{};
    std::shared_ptr<const ScannedScene> scan{};

    std::shared_ptr<const Model> recogniser{}; ///< One with a classifier: the user's, or the example's.
    bool isExample = false;
    std::vector<double> scores{};                    ///< Empty unless that classifier fits the features.
    std::deque<std::vector<double>> earlierScores{}; ///< Of the latest frames of a film, this one last.

    const Settings& settings() const { return result.settings(); }
    /// The layer of the selected prototype.
    MatchedLayer matched() const { return {result, selectedMatch(selection, result)}; }
};

/// The prototypes, from the one that matches most unusually well to the one that matches worst. Plain patches match
/// every picture closely, so each distance counts in standard deviations of its logarithm over the calibration images.
std::vector<int> unitsByUnusualness(const Scene& scene, const MatchedLayer& matched);

Misjudged misjudgedIn(const Assessment& assessment, const Selection& selection);
ClassPictures picturesOfClasses(const std::shared_ptr<const ClassSet>& classes, const InputSettings& settings);
/// (true class, predicted class), over all splits of the last variant.
Stack confusionOf(const Assessment& assessment);

} // namespace hmax
