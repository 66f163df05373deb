#pragma once

#include "core/data/Dictionary.h"
#include "core/kernels/Filtering.h"
#include "core/settings/Options.h"

namespace hmax {

/// The linear filters that reduce a window to a few coefficients, whose distance bounds the true one from
/// below. The first coefficient is the most telling, and orders the windows.
class Summary {
public:
    /// For the Euclidean distance and the dot product: the orthonormal waves, over orientation, row and
    /// column, that hold the most of the prototypes' energy. C1 is nearly stationary, so they come close to
    /// its principal components, yet are separable and need no eigenvectors.
    static Summary waves(const PrototypeSet& prototypes);

    /// For the Manhattan distance: sums over blocks of 2 x 2 cells.
    static Summary blocks(int planes, int side);

    /// Any orthonormal filters, each laid out (plane, y, x).
    static Summary directions(int planes, int side, std::vector<float> filters);

    int coefficients() const { return m_coefficients; }
    int multiplies() const;

    /// Applies a summary to maps with given strides, in which plane number `planes` holds each cell's energy.
    class Pass {
    public:
        Pass(const Summary& summary, int rowStride, int planeStride);

        /// Writes a row for each coefficient, then one of energies, for `width` windows side by side.
        void apply(const float* topLeft, int width, kernels::Rows out) const;

    private:
        const Summary& m_summary;
        int m_rowStride;
        std::vector<int> m_firstOffsets;
        std::vector<int> m_energyOffsets;
        std::vector<int> m_rowOffsets;
        std::vector<float> m_ones;
    };

private:
    Summary(int planes, int side) : m_planes(planes), m_side(side) {}

    void addSeparable(const std::vector<float>& first, const std::vector<float>& seconds);

    int m_planes;
    int m_side;
    int m_coefficients = 0;
    bool m_blocks = false;
    std::vector<float> m_first;                ///< Filters over (plane, y), or (plane, y, x) without a second pass.
    std::vector<std::vector<float>> m_seconds; ///< For each of those, its filters over x.
};

} // namespace hmax
