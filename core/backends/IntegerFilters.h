#pragma once

#include "core/data/Stack.h"
#include "core/filters/Filter.h"
#include "core/kernels/Filtering.h"
#include "core/kernels/Integers.h"
#include "core/kernels/Separable.h"

#include <functional>

namespace hmax {

/// An input level as pixel codes, with the integral images of them and of their squares. Unknown pixels are 0.
struct PixelCodes {
    PixelCodes(const Stack& level, const DatapathSettings& datapath);

    ptrdiff_t stride;
    /// For each byte of the codes, the lowest first: that of pixel (y, x) paired with that of the pixel below.
    std::vector<Buffer<int32_t>> pairs;
    Buffer<double> sums; ///< Entry (y, x) covers the pixels above and left of it.
    Buffer<double> squares;
};

/// What the coefficient memory holds for one filter size.
struct SizeRom {
    struct Pass {
        int column = 0; ///< The first pass that it reads.
        std::vector<int> row;
    };
    struct Use {
        int pass = 0;
        int sign = 1;
    };

    int size = 0;
    std::vector<std::vector<int>> columns; ///< The taps of each first pass.
    std::vector<Pass> passes;              ///< The second passes.
    std::vector<std::vector<Use>> uses;    ///< For each orientation.
    std::vector<int64_t> means;            ///< For each orientation: the weight of the window's sum.
    int worstFirstPassBits = 0;            ///< Before the shift, with the sign.
    int firstPassShift = 0;
    int outputShift = 0; ///< The quotient is multiplied by 2 to this power.

    /// The columns, then the rows.
    std::vector<int> taps() const;
};

enum class Symmetry { Even, Odd, None };
/// Taps that are all zero are even.
Symmetry symmetryOf(const std::vector<int>& taps);

/// S1 in fixed point.
class IntegerFilters {
public:
    /// Sees one row of a signal's codes before overflow, from pixel column `left` on.
    using Probe = std::function<void(Signal signal, int plane, int left, std::span<const double> codes)>;

    IntegerFilters(const FilterBank& bank, const DatapathSettings& datapath);

    const DatapathSettings& datapath() const { return m_datapath; }
    const std::vector<SizeRom>& roms() const { return m_roms; }
    Format firstPassFormat() const { return {m_datapath.firstPassBits, true, m_datapath.overflow}; }
    Format s1Format() const { return {m_datapath.s1Bits, false, m_datapath.overflow}; }

    /// Writes one row an orientation, for the windows centred on pixels (y, cols), which must fit the image.
    void filterRow(const PixelCodes& pixels, int sizeIndex, int y, Span cols, kernels::Rows out,
                   const Probe& probe = {}) const;

private:
    /// A size's ROM as the kernels take it.
    struct Taps {
        /// For each 16 bits of the codes, the lowest first: (column filter, pair of taps).
        std::vector<std::vector<int32_t>> columns;
        std::vector<kernels::FoldedFilters<double>> rows;
    };

    void firstPasses(const PixelCodes& pixels, int sizeIndex, int top, Span cols, kernels::RowsOf<double> out) const;

    DatapathSettings m_datapath;
    std::vector<SizeRom> m_roms;
    std::vector<Taps> m_taps;
};

} // namespace hmax
