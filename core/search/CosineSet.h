#pragma once

#include "core/data/Dictionary.h"
#include "core/kernels/Filtering.h"
#include "core/search/Canvas.h"
#include "core/search/Nearest.h"

namespace hmax {

/// A prototype that is among the nearest to a window.
struct Winner {
    int prototype = 0;
    float cosine = 0;
};

/// Prototypes whose cosines with every window are all computed: after whitening little is left to prune by, and
/// competition needs them all. A window x and a prototype p become vectors in one of three ways.
///
/// - With a learnt Whitening, as that describes.
/// - With the setting `whitening` (Coates, Lee and Ng, 2011): W removes a patch's mean, and evens out the variance that
///   the prototypes have along each direction. The cosine is Wx . Wp / (||Wp|| sqrt(||Wx||^2 + floor^2)).
/// - Otherwise as they are.
class CosineSet {
public:
    static constexpr size_t mostWindows = 192; ///< In one search, so that they stay in the cache.

    CosineSet(const PrototypeSet& prototypes, const MatchSettings& settings);

    int64_t multipliesPerWindow() const { return std::ssize(m_matrix) + std::ssize(m_prototypes); }

    /// Offers each prototype its least 2 - 2 cos.
    void search(const Canvas& canvas, std::span<const int> windows, std::span<Nearest> nearest) const;
    std::vector<float> distances(const Canvas& canvas, std::span<const int> windows, int prototype) const;
    /// Writes the same number of winners for each window, from the nearest down, and the window's strength.
    void findWinners(const Canvas& canvas, std::span<const int> windows, std::span<Winner> winners,
                     std::span<float> strengths) const;

    // These are for one window at a time.
    std::vector<float> normalised(std::span<const float> values, bool isWindow) const;
    std::vector<double> cosines(std::span<const float> window) const;
    /// From 0 for a blank window to 1. Without a learnt whitening it is always 1.
    double strengthOf(std::span<const float> window) const;

private:
    /// Windows as vectors, laid out (panel, component, window). They are valid until the next call.
    const float* panelsOf(const Canvas& canvas, std::span<const int> windows, std::span<float> strengths = {}) const;
    /// One row for each of `count` prototypes from `first` on.
    void cosinesOf(const float* panels, int windowCount, size_t first, size_t count, kernels::Rows out) const;

    int m_side;
    int m_length;
    int m_components;
    std::shared_ptr<const Whitening> m_learnt;
    float m_floorSquared = 1e-12F;   ///< Added to a window's squared length after whitening.
    std::vector<float> m_matrix;     ///< (component, value). Empty without whitening.
    std::vector<float> m_prototypes; ///< As unit vectors: (prototype, component).
    std::vector<int> m_rowOffsets;   ///< Of each value, in a panel.
};

} // namespace hmax
