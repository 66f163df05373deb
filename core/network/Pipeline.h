#pragma once

#include "core/network/Network.h"

namespace hmax {

struct Frame {
    std::shared_ptr<const Picture> picture;
    std::string name{};
    uint64_t identity = newIdentity();
};

/// One frame through one network.
struct Result {
    Network network;
    std::shared_ptr<const Picture> picture;
    std::vector<Cached<Activity>> activities; ///< One a layer. Null for those that were not needed.

    const Settings& settings() const { return network.settings; }

    const Activity& at(int layer) const { return *activities[layer]; }
    const Activity& at(std::string_view layer) const { return *activities.at(settings().indexOf(layer)); }
    const Maps& maps(int layer) const { return *at(layer).maps; }
    const Maps& maps(std::string_view layer) const { return *at(layer).maps; }
    /// The finest level of the input.
    const Stack& image() const { return maps(inputLayer).front(); }
    /// The values of all the global pools.
    std::vector<float> features() const;

    /// A match is given the time and the operations that its pools spent on it.
    double milliseconds(int layer) const;
    int64_t operations(int layer) const;
    double totalMilliseconds() const;

    /// Names all that it depends on, but for the frame.
    std::string key() const;
};

/// The input layer's activity: the picture, or a stimulus, as the network sees it.
Activity inputOf(const Picture& picture, const Settings& settings, const Job& job = {});

/// Of all that the network sees of a picture: its grey, and any clip and colours.
std::string hashAsSeen(const Picture& picture, const Settings& settings);

/// The one forward pass, for viewing and for learning. It computes those of the layers, which must be in order, whose
/// activities are null. With `mostScales`, they must be one path, of whose last layer only so many scales are needed.
void runLayers(const Network& network, std::span<const int> layers, std::vector<Cached<Activity>>& activities,
               Cache& cache, const Job& job, size_t mostScales = SIZE_MAX);

/// Runs frames through networks. It remembers the layers of the latest frame, so two networks share what they have in
/// common, and a change reruns only its own layer and those that draw on it.
class Pipeline {
public:
    explicit Pipeline(size_t cacheBytes = size_t(768) << 20) : m_cache(cacheBytes) {}

    /// Up to the wanted layers, or through all of them.
    Result run(const Frame& frame, const Network& network, const LayerNames& wanted = {}, const Job& job = {});

private:
    Cache m_cache;
    uint64_t m_frame = 0;
};

/// One frame, with nothing remembered.
Result runOnce(const Frame& frame, const Network& network, const LayerNames& wanted = {}, const Job& job = {});

} // namespace hmax
