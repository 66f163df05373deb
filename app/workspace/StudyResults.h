#pragma once

#include "core/analysis/Agreement.h"
#include "core/detection/Detector.h"
#include "core/detection/Marks.h"
#include "core/hardware/DesignSpace.h"
#include "core/hardware/Timing.h"
#include "core/io/ClassFolder.h"
#include "core/recognition/Tuning.h"
#include "core/similarity/Fit.h"
#include "core/similarity/Scaling.h"

#include <QStringList>
#include <set>

namespace hmax {

// What long tasks have found. All are immutable, so figures on other threads may share them.

/// Examples of each class: files, or frames that were taught and exist only here.
struct ClassSet {
    struct Example {
        int label = 0;
        QString path;
        std::shared_ptr<const Picture> picture{};
        QString take{}; ///< Of a taught frame. It shares this with its near copies.
    };

    QString title;
    QStringList classes;
    std::vector<Example> examples;

    LabelledImages labelled() const;
    int taughtCount() const;
};

std::shared_ptr<const ClassSet> classesIn(const ClassFolder& folder);

struct Assessment {
    std::shared_ptr<const ClassSet> classes;
    Protocol protocol;
    std::vector<Variant> variants; ///< A and B, or one alone.
    std::vector<Evaluation> evaluations;
    std::vector<int> dictionaryImages{};
    uint64_t identity = newIdentity();
};

/// What Recognition shows until the user brings classes.
struct RecognitionExample {
    std::string key;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Assessment> assessment;
};

/// The boxes that the user has drawn to teach a target. The picture that was marked latest comes last.
struct TargetMarks {
    std::vector<MarkedPicture> pictures;
    uint64_t latestFrame = 0;
};

/// The open images, each through the model.
struct Survey {
    static constexpr int mostImages = 5000;

    /// Each prototype's best match in one image.
    struct BestMatches {
        std::vector<float> distances;
        std::vector<std::array<float, 3>> boxes; ///< y, x and side, in thumbnail pixels.
    };
    struct Image {
        QString path;
        std::shared_ptr<const Stack> thumbnail;
        std::map<std::string, BestMatches> best; ///< For each match that a global pool reads.
        int place = 0;                           ///< Among the open images.
    };
    /// The dissimilarities at one layer, or the measured ones, and what follows from them.
    struct Geometry {
        Matrix values;
        Matrix percentiles{};
        Arrangement arrangement{};
        Arrangement arrangementOfRanks{}; ///< Outliers do not crowd the rest together in it.
        Fit fit{};                        ///< To the measured ones, if there are any.
    };
    /// By the layers' names.
    using Matrices = std::map<std::string, Matrix>;
    using Layers = std::set<std::string>;

    /// Whether it holds the best matches of so many prototypes of a layer. It may be of earlier settings.
    bool covers(const std::string& match, int prototypes) const
    {
        const auto& best = images.front().best;
        return best.contains(match) && int(best.at(match).distances.size()) == prototypes;
    }

    int offered = 0; ///< The number of open images, used or not.
    std::vector<Image> images;
    std::vector<SkippedFile> skipped;
    Matrix features; ///< As comparedRows() gives them.
    int unknownUnits = 0;
    std::map<std::string, Geometry> layers; ///< The global pools, and the layers that were asked for.
    std::optional<Matrices> ofPinned;
    std::optional<Geometry> measured; ///< The mean over the subjects.
    std::optional<AgreementRange> noiseCeiling;
    std::optional<Text> mismatch; ///< Why the measured stimuli are not these images.
    std::vector<Text> notes;
};

/// What the settings give on the calibration images.
struct Calibration {
    std::string key;
    Network network;
};

/// What agreements are measured against.
struct Baselines {
    std::string key;
    Baseline ofB;
    std::optional<Baseline> ofA;
    /// What unrelated photographs give: under B alone, and under A against B.
    SetAgreement control;
    std::optional<SetAgreement> controlOfPair;
};

struct StudyResults {
    std::shared_ptr<const ClassSet> classes;
    std::shared_ptr<const Assessment> assessment;
    std::shared_ptr<const Survey> survey; ///< Null while it is out of date, like the two below.
    std::shared_ptr<const DesignSpace> designs;
    std::shared_ptr<const Baselines> baselines;
    std::shared_ptr<const Calibration> calibration; ///< The last one stays until the next is ready.
    std::shared_ptr<const RecognitionExample> example{};
    std::shared_ptr<const Detector> detectorExample{};
    std::shared_ptr<const TargetMarks> marks{};
    std::shared_ptr<const Tuning> tuning{}; ///< It grows while the search runs.
    std::shared_ptr<const RecordedTimeline> simulation{};
};

/// The picture inside a square of unknown pixels, at most `side` across.
Stack thumbnailOf(const Picture& picture, int side, InputSettings settings);

} // namespace hmax
