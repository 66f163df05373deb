#pragma once

#include "core/backends/Filtering.h"
#include "core/backends/Matcher.h"
#include "core/network/Cache.h"
#include "core/network/Model.h"
#include "core/settings/Parameter.h"

namespace hmax {

/// Everything that a run needs besides the image. It is immutable, so threads may share it.
struct Network {
    Settings settings;
    Cached<Filtering> filters;
    Cached<MapCalibration> c1Calibration;      ///< If C1 is quantized or it was asked for.
    Cached<PerMap<Quantizer>> quantizers;      ///< If C1 is quantized.
    Cached<Dictionary> dictionary;             ///< Unless only the layers up to C1 were asked for.
    Cached<Matcher> matcher;                   ///< Likewise.
    Cached<DistanceCalibration> c2Calibration; ///< If C2 is quantized or it was asked for.
    Text calibrationTitle;
    std::vector<Text> warnings;

    /// What a model file stores of it.
    Model model() const;
    /// Of all that it learnt and uses: networks of equal settings and hashes give equal results.
    std::string learntHash() const;
    /// The length of C2.
    int featureCount() const { return dictionary->count() * settings.s2.regionCount(); }
};

struct Needs {
    bool dictionary = true;
    bool c1Calibration = false;
    bool c2Calibration = false;
};

/// Builds networks, and remembers their parts so that a change redoes only what depends on it.
class Learner {
public:
    explicit Learner(size_t cacheBytes = size_t(768) << 20) : m_cache(cacheBytes) {}

    /// Throws if the settings do not go together, or with the model.
    Network network(const Settings& settings, const LearningSource& learning, Needs needs = {}, const Job& job = {});

private:
    class Builder;

    Cache m_cache;
};

} // namespace hmax
