#pragma once

#include "core/network/Pipeline.h"

namespace hmax {

/// The raw numbers of a network that a classifier's features are made from. A global pool gives its least distances.
/// A layer of maps has too many units, and as many more as the image is large, so it gives a seeded sample of them,
/// each at a fixed share of the image's height and width.
class Readout {
public:
    static constexpr int sampledUnits = 4000;

    struct Part {
        int layer = 0;
        int first = 0; ///< Its first column.
        int count = 0;
    };

    /// Without names, it reads the network's features.
    Readout(Network network, const LayerNames& layers);

    const Network& network() const { return m_network; }
    const LayerNames& layers() const { return m_layers; }
    const std::vector<Part>& parts() const { return m_parts; }
    int width() const { return m_parts.back().first + m_parts.back().count; }

    void read(const Result& result, std::span<float> row) const;

private:
    Network m_network;
    LayerNames m_layers;
    std::vector<Part> m_parts;
};

} // namespace hmax
