#pragma once

#include "app/workspace/StudyResults.h"
#include "app/workspace/Workspace.h"
#include "core/hardware/SafeWidths.h"
#include "core/network/Learner.h"

namespace hmax {

// The long tasks behind the study results, for the window and for `hmax` alike.

/// All that the survey, or the sweep, depends on. They are redone when it changes.
std::string surveyKey(const Setup& setup, const QStringList& gallery);
std::string sweepKey(const Setup& setup, const Selection& selection, const QStringList& gallery);

std::string calibrationKey(const Setup& setup);
std::string baselinesKey(const Setup& setup, const Stack& picture);

std::shared_ptr<const Calibration> calibrate(Learner& learner, const Setup& setup, const Job& job);
/// For pictures like this one.
std::shared_ptr<const Baselines> measureBaselines(Learner& learner, const Setup& setup, const Stack& picture,
                                                  const Job& job);

std::shared_ptr<const Survey> surveyImages(const Setup& setup, const ImageList& gallery, const Survey::Layers& wanted,
                                           const Job& job);

/// On up to `mostImages` of the gallery. Given classes, it takes their images, and measures accuracy on all of them.
std::shared_ptr<const DesignSpace> sweepSelection(const Setup& setup, const Selection& selection,
                                                  const QStringList& gallery,
                                                  const std::optional<LabelledImages>& classes, int mostImages,
                                                  const Job& job);
constexpr int imagesInQuickSweep = 4;
/// If the selection sweeps accuracy: the user's classes, or else the example's.
std::optional<LabelledImages> sweptClasses(const Selection& selection, const std::shared_ptr<const ClassSet>& own);

/// On up to `mostImages` of the gallery.
DesignPoint narrowestFor(const Setup& setup, const QStringList& gallery, int mostImages, double leastAgreement,
                         const Job& job);
constexpr int imagesInSearch = 16;
SafeDesign narrowestKeeping(double mostLoss, const Setup& setup, const LabelledImages& classes, const Job& job);

/// The dictionary that training keeps: one that was opened or edited, but not one that training made.
std::shared_ptr<const Model> keptDictionary(const Setup& setup);
std::shared_ptr<const Assessment> assessClasses(const Setup& setup, bool retrainB,
                                                const std::shared_ptr<const ClassSet>& classes, const Job& job);

} // namespace hmax
