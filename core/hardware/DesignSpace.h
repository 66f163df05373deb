#pragma once

#include "core/analysis/Baseline.h"
#include "core/network/Learner.h"
#include "core/network/Pipeline.h"
#include "core/recognition/Experiment.h"

#include <array>
#include <cmath>

namespace hmax {

/// A setting and the values that a sweep gives it.
struct SweepAxis {
    std::string key;
    std::vector<std::string> values;

    /// "KEY=A,B,C", "KEY=FIRST:LAST" or "KEY=FIRST:LAST:STEP". A width, a rank or levels alone get their usual values.
    static SweepAxis parse(const Settings& settings, std::string_view text);
};

/// The keys that have usual values.
std::vector<std::string_view> usualSweepKeys();

/// In bits, LUTs and cycles.
enum class Cost { Memory, Logic, Period };

struct DesignPoint {
    std::vector<std::string> values; ///< One an axis.
    Settings settings;
    std::optional<Text> refusal{}; ///< If it cannot be built, there are no figures.
    double agreement = unknown;    ///< Of C2 with the reference's, as the mean over the images.
    double unrelated = unknown;    ///< The control: the reference on one image, against the design on another.
    double rmsError = unknown;
    double accuracy = unknown;     ///< In percent, if the testbed has classes.
    std::array<double, 3> costs{}; ///< In the order of Cost.
    bool exceedsDevice = false;

    /// The accuracy if it was measured, and otherwise the agreement.
    double quality() const { return std::isnan(accuracy) ? agreement : accuracy; }
};

/// Every combination of one or two settings, judged against the same model without integers or levels. A sweep of
/// the S1 method or rank is judged against the exact filters.
struct DesignSpace {
    std::vector<SweepAxis> axes;
    std::vector<DesignPoint> points;
    int images = 0;
    int classes = 0; ///< 0 unless accuracies were measured.
    double referenceAccuracy = unknown;

    /// The first cost that differs between the designs.
    Cost telling() const;
    /// Whether no other design is at least as cheap and as good, and better in one of the two.
    bool onFront(const DesignPoint& point, Cost cost) const;
};

/// What designs are judged on.
struct Testbed {
    LearningSource learning;
    std::vector<Frame> frames;
    std::shared_ptr<const ImageSet> baselineImages;
    std::optional<LabelledImages> classes{}; ///< With these, a sweep measures accuracy too.
    StoreOpener openStore{};
};

/// The dictionary is the testbed's model's, or is cut from the splits' training images.
Evaluation accuracyOf(const Settings& settings, const LabelledImages& data, const Splits& splits,
                      const Testbed& testbed, const Job& job);

/// Measures designs' C2 against a reference's, and models their costs.
class DesignJudge {
public:
    /// The testbed must outlive it.
    DesignJudge(const Settings& reference, const Testbed& testbed, const Job& job);

    /// Fills in the figures, or the refusal, for the point's settings.
    void measure(DesignPoint& point);

private:
    /// For each frame.
    struct Responses {
        std::vector<std::vector<float>> raw;
        std::vector<std::vector<float>> standardised;
    };
    Responses responsesOf(const Settings& settings);

    Learner m_learner{size_t(128) << 20};
    const Testbed& m_testbed;
    std::vector<Frame> m_frames; ///< The testbed's, and another picture if that has only one.
    Job m_job;
    Responses m_expected;
};

/// The same model without integers or levels, and with exact filters if the axes change S1's method or rank.
Settings referenceFor(Settings settings, const std::vector<SweepAxis>& axes = {});

/// `base` with the axes' values, and with whatever switch they need to have an effect.
Settings designAt(Settings base, const std::vector<SweepAxis>& axes, const std::vector<std::string>& values);

DesignSpace sweepDesigns(const Settings& base, std::vector<SweepAxis> axes, const Testbed& testbed,
                         const Job& job = {});

} // namespace hmax
