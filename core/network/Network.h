#pragma once

#include "core/layers/Layer.h"
#include "core/network/Cache.h"
#include "core/network/Model.h"
#include "core/network/Topology.h"

namespace hmax {

/// Everything that a run needs besides the image. It is immutable, so threads may share it.
struct Network {
    /// The input has no layer, and neither have those that were not asked for.
    struct Node {
        Cached<Layer> layer{};
        Learnt learnt{}; ///< A calibration is there if the layer uses it, or if it was asked for.
    };

    Settings settings;
    std::vector<Node> nodes{}; ///< One for each of the settings' layers.
    Provenance provenance{};
    Text calibrationTitle{};
    std::vector<Text> warnings{};

    template <class Subclass>
    const Subclass& layer(int index) const
    {
        return dynamic_cast<const Subclass&>(*nodes[index].layer);
    }
    /// Of a match, or of the one that a global pool reads.
    const Dictionary& dictionaryOf(int layer) const;
    /// The values of a global pool.
    int unitCount(int layer) const;
    /// Those of all the global pools.
    int featureCount() const;
    /// Of all the matches.
    int prototypeCount() const;

    /// What a model file stores of it.
    Model model() const;
    /// Of all that it learnt and uses: networks of equal settings and hashes give equal results.
    std::string learntHash() const;
};

} // namespace hmax
