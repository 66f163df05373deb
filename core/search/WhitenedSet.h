#pragma once

#include "core/data/Dictionary.h"
#include "core/kernels/Filtering.h"
#include "core/search/Canvas.h"
#include "core/search/Nearest.h"

namespace hmax {

/// Prototypes that are compared by the cosine after whitening (Coates, Lee and Ng, 2011).
///
/// W removes a patch's mean, and evens out the variance that the prototypes have along each direction. The
/// cosine is Wx . Wp / (||Wp|| sqrt(||Wx||^2 + floor^2)). Little is left to prune by, so the search is dense.
class WhitenedSet {
public:
    static constexpr size_t mostWindows = 192; ///< In one search, so that they stay in the cache.

    WhitenedSet(const PrototypeSet& prototypes, double contrastFloor);

    /// Offers each prototype its least 2 - 2 cos.
    void search(const Canvas& canvas, std::span<const int> windows, std::span<Nearest> nearest) const;
    std::vector<float> distances(const Canvas& canvas, std::span<const int> windows, int prototype) const;
    std::vector<float> normalised(std::span<const float> values, bool isWindow) const;

private:
    /// Whitened and normalised windows, laid out (panel, value, window), and valid until the next call.
    const float* panelsOf(const Canvas& canvas, std::span<const int> windows) const;
    /// One row for each of `count` prototypes from `first` on.
    void cosinesOf(const float* panels, int windowCount, size_t first, size_t count, kernels::Rows out) const;

    int m_side;
    int m_length;
    float m_floorSquared = 0;
    std::vector<float> m_whitening;  ///< W, which is symmetric.
    std::vector<float> m_prototypes; ///< Whitened and normalised: (prototype, value).
    std::vector<int> m_rowOffsets;   ///< Of each value, in a panel.
};

} // namespace hmax
