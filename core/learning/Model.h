#pragma once

#include "core/base/Text.h"
#include "core/data/Dictionary.h"
#include "core/quantization/C1Quantization.h"
#include "core/quantization/LogNormal.h"

#include <functional>
#include <memory>
#include <optional>

namespace hmax {

struct Classifier;

/// A number that no other frame, image set or model has. Caches know them by it.
uint64_t newIdentity();

/// Images to cut prototypes from, or to calibrate on.
struct ImageSet {
    /// Their C1 layers are all held in memory, so longer lists are thinned out. The paper calibrates on 500.
    static constexpr int mostUsed = 500;

    std::string title;
    std::vector<std::string> names;
    std::function<std::shared_ptr<const Stack>(int)> load; ///< Called from any thread.

    /// The bundled photographs are learnt at a moderate size, whatever the size of the image on view.
    bool bundled = false;
    std::vector<std::string> paths; ///< If they are files.

    uint64_t identity = newIdentity();
};

/// What was learnt, with the settings that it was learnt under. Other programs' files hold only a dictionary.
struct Model {
    std::shared_ptr<const Dictionary> dictionary;
    std::optional<Settings> settings{};
    std::shared_ptr<const C1Calibration> c1Calibration{};
    std::shared_ptr<const C2Calibration> c2Calibration{};
    std::shared_ptr<const Classifier> classifier{};
    bool cutFromExamples = false; ///< Training made the dictionary, so training again may replace it.
    std::string title{};
    std::string path{}; ///< Empty until it is saved.

    uint64_t identity = newIdentity();
};

/// Where the dictionary and the calibration come from.
struct Knowledge {
    std::shared_ptr<const ImageSet> images;              ///< For whatever the two below do not give.
    std::shared_ptr<const Model> model{};                ///< Optional.
    std::shared_ptr<const ImageSet> calibrationImages{}; ///< Optional. Wins over the model's calibration.

    bool operator==(const Knowledge&) const = default;
};

/// Throws if the model's dictionary cannot be used with the settings. Otherwise returns a warning for
/// each way in which it was learnt differently.
std::vector<Text> checkFit(const Model& model, const Settings& settings);

/// Why the model's classifier was not trained on the features that these settings give, if it was not.
std::optional<Text> classifierMisfit(const Model& model, const Settings& settings);

} // namespace hmax
