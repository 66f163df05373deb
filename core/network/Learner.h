#pragma once

#include "core/network/Network.h"

namespace hmax {

/// How much of a network is wanted.
struct BuildRequest {
    LayerNames layers{}; ///< These and all that they draw on; or, if it is empty, every layer.
    /// Calibrations are otherwise measured only for the layers that are quantized.
    bool histograms = false;
    bool distances = false;
};

/// Builds networks layer by layer, and remembers their parts so that a change redoes only what depends on it.
class Learner {
public:
    explicit Learner(size_t cacheBytes = size_t(768) << 20) : m_cache(cacheBytes) {}

    /// Throws if the settings do not go together, or with the model.
    Network network(const Settings& settings, const LearningSource& learning, const BuildRequest& request = {},
                    const Job& job = {});

private:
    Cache m_cache;
};

} // namespace hmax
