#pragma once

#include "core/network/Pipeline.h"

namespace hmax {

/// Runs the images that are learnt from through a network that is still being built. Their inputs stay in the cache,
/// and so do the activities of a layer that was asked for, if they are small enough.
class Examples {
public:
    using Visitor = std::function<void(int image, const Activity& activity)>;

    /// All of them must outlive it.
    Examples(const ImageSet& images, const Network& network, Cache& cache, const Job& job);

    /// Names the activities of a layer that has been built.
    std::string keyAt(int layer) const;

    const std::vector<std::string>& hashes() { return inputs().hashes; }
    /// The finest input level. hashes() or visit() must have been called.
    const Stack& image(int index) const { return m_inputs->activities[index]->maps->front(); }

    /// Shows the visitor a layer's activity for each of the images, or for all of them, from any thread.
    void visit(int layer, const Visitor& visitor, std::span<const int> images = {}, size_t mostScales = SIZE_MAX);

    /// One activity an image.
    struct Held {
        std::vector<std::shared_ptr<const Activity>> activities;
        std::vector<std::string> hashes{}; ///< Of the pictures. Only the inputs have them.
    };

private:
    const Held& inputs();

    const ImageSet& m_images;
    const Network& m_network;
    Cache& m_cache;
    const Job& m_job;
    Settings m_settings; ///< Under which these images are seen.
    std::shared_ptr<const Held> m_inputs;
};

size_t byteSize(const Examples::Held& held);

} // namespace hmax
