#pragma once

#include "core/base/Text.h"
#include "core/data/Dictionary.h"
#include "core/data/Picture.h"
#include "core/quantization/LogNormal.h"
#include "core/quantization/MapQuantization.h"

#include <functional>
#include <memory>
#include <optional>

namespace hmax {

struct Classifier;
struct Parameter;

/// A number that no other frame, image set or model has. Caches know them by it.
uint64_t newIdentity();

/// Pictures that are loaded when they are needed.
struct ImageSet {
    /// Those that are learnt from are all held in memory, so longer lists are thinned out. The paper calibrates on 500.
    static constexpr int mostUsed = 500;

    int count() const { return int(names.size()); }
    int takeOf(int image) const { return takes.empty() ? image : takes[image]; }

    Text title;
    std::vector<std::string> names;
    std::function<std::shared_ptr<const Picture>(int)> load; ///< Called from any thread.

    /// For each picture, a number that it shares with its near copies, such as the frames of one video. Optional.
    std::vector<int> takes;
    std::vector<std::string> paths; ///< If they are files.
    /// The bundled photographs are learnt at a moderate size, whatever the size of the image on view.
    bool bundled = false;
    /// If given, prototypes are cut from these alone, and the whole set serves for calibration.
    std::shared_ptr<const ImageSet> prototypeSources;

    uint64_t identity = newIdentity();
};

std::shared_ptr<const ImageSet> subsetOf(const std::shared_ptr<const ImageSet>& images,
                                         const std::vector<int>& indices);

/// What was learnt. Other programs' files hold only a dictionary.
struct Model {
    std::shared_ptr<const Dictionary> dictionary;
    std::optional<Settings> settings{}; ///< Of the calibration and the classifier. The dictionary records its own.
    std::shared_ptr<const MapCalibration> c1Calibration{};
    std::shared_ptr<const DistanceCalibration> c2Calibration{};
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

/// Whether the model's dictionary can be used with the settings at all.
bool fits(const Model& model, const Settings& settings);
/// Throws unless it fits. Returns a warning for each way in which it was learnt differently.
std::vector<Text> checkFit(const Model& model, const Settings& settings);

/// Whether a model's dictionary leaves this setting nothing to decide.
bool isFixedByModel(const Parameter& row, const Settings& settings);
/// Throws a UsageError if the change from `before` to `after` asks for another dictionary than the model has.
void checkChangeable(const Model& model, const Settings& before, const Settings& after);

/// Why the model's classifier was not trained on the features that these settings give, if it was not.
std::optional<Text> classifierMisfit(const Model& model, const Settings& settings);

} // namespace hmax
