#pragma once

#include "core/data/ImageSet.h"
#include "core/layers/Learnt.h"
#include "core/network/Settings.h"

#include <map>
#include <optional>

namespace hmax {

struct Classifier;
struct Parameter;

/// How a model's dictionaries were cut. Each of them records its own images.
struct Provenance {
    std::optional<Settings> settings{}; ///< Files of other programs do not say.
    bool offCentreBoxes = false;        ///< Through the box filters of version 0.3.0.
};

/// What was learnt. Other programs' files hold only a dictionary, for layer s2.
struct Model {
    /// Empty for a layer that learnt nothing.
    Learnt of(const std::string& layer) const;
    int prototypeCount() const;

    std::map<std::string, Learnt> layers{};
    Provenance provenance{};
    std::optional<Settings> settings{}; ///< Of the calibrations and the classifier.
    std::shared_ptr<const Classifier> classifier{};
    bool cutFromExamples = false; ///< Training made the dictionary, so training again may replace it.
    Text title{};
    std::string path{}; ///< Empty until it is saved.

    uint64_t identity = newIdentity();
};

/// Where the dictionary and the calibration come from.
struct LearningSource {
    std::shared_ptr<const ImageSet> images;              ///< For whatever the two below do not give.
    std::shared_ptr<const Model> model{};                ///< Optional.
    std::shared_ptr<const ImageSet> calibrationImages{}; ///< Optional. Wins over the model's calibration.

    bool operator==(const LearningSource&) const = default;
};

/// Without its calibrations and its classifier.
std::shared_ptr<const Model> dictionariesOf(const Model& model);

/// Why the model's dictionaries cannot be used with the settings at all, if they cannot.
std::optional<Text> misfitOf(const Model& model, const Settings& settings);
/// The settings below a dictionary that had other values when it was cut.
std::vector<const Parameter*> staleSettings(const Model& model, const Settings& settings);
/// Throws unless it fits. Returns a warning for each way in which it was learnt differently.
std::vector<Text> checkFit(const Model& model, const Settings& settings);

/// Whether a model's dictionary leaves this setting nothing to decide.
bool isFixedByModel(const Parameter& row, const Settings& settings);
/// Throws a UsageError if the change from `before` to `after` asks for another dictionary than the model has.
void checkChangeable(const Model& model, const Settings& before, const Settings& after);

/// Why the model's classifier was not trained on the features that these settings give, if it was not.
std::optional<Text> classifierMisfit(const Model& model, const Settings& settings);

} // namespace hmax
