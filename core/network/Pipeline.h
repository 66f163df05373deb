#pragma once

#include "core/network/Learner.h"

namespace hmax {

struct Frame {
    std::shared_ptr<const Picture> picture;
    std::string name{};
    uint64_t identity = newIdentity();
};

/// One frame through one network. Layers past the last stage asked for are null.
struct Result {
    Network network;
    std::shared_ptr<const Picture> picture;
    Cached<Maps> input;
    Cached<Maps> s1;
    Cached<Maps> pooled; ///< C1 before quantization.
    Cached<Maps> c1;
    Cached<Matches> matches;
    Cached<std::vector<float>> c2;

    const Settings& settings() const { return network.settings; }

    /// The S2 maps of a few units: one layer each, with one stack a band.
    std::vector<Maps> s2Maps(std::span<const int> units) const;

    double milliseconds(Stage stage) const;
    double totalMilliseconds() const;

    /// Multiplies, or comparisons where a stage has none, as the stage ran.
    int64_t operations(Stage stage) const;
};

/// Runs frames through networks. It remembers the stages of the latest frame, so two networks share what
/// they have in common, and a change reruns nothing below the stage that it belongs to.
class Pipeline {
public:
    explicit Pipeline(size_t cacheBytes = size_t(768) << 20) : m_cache(cacheBytes) {}

    Result run(const Frame& frame, const Network& network, Stage last = Stage::C2, const Job& job = {});

private:
    Cache m_cache;
    uint64_t m_frame = 0;
};

/// One frame, with nothing remembered.
Result runOnce(const Frame& frame, const Network& network, Stage last = Stage::C2, const Job& job = {});

} // namespace hmax
