#pragma once

#include "core/base/Job.h"
#include "core/data/Shape.h"
#include "core/data/StoredMaps.h"
#include "core/filters/Filter.h"

#include <memory>

namespace hmax {

class FilterPlan;
struct PaddedImage;

/// The cells of a filter's maps on one level.
Grid filteredGrid(const Grid& level, int filterSide, FilterBorder border);

/// Along one axis, those of its cells that get a response, given the pixels that are known.
Span supportedCells(Span known, int filterSide, FilterBorder border);

/// |g . x| / ||x|| over each filter's window, and 0 where ||x|| = 0. This class computes in floating point.
class Filtering {
public:
    /// One size's maps on one level.
    struct Target {
        Stack* maps = nullptr;
        Span rows; ///< The pixels that get a response.
        Span cols;
        int shift = 0;     ///< A pixel's index less its cell's.
        float outside = 0; ///< What the other cells get.

        /// In the cells of one row of pixels, but for some of its columns.
        void fillOutside(int y, Span kept) const;
    };

    /// Single precision leaves a few 1e-7 where the true response is 0. It must not be shown as a pattern.
    static constexpr float noiseFloor = 3e-6F;

    explicit Filtering(FilterBank bank);
    Filtering(const Filtering&) = delete;
    Filtering& operator=(const Filtering&) = delete;
    virtual ~Filtering() = default;

    const FilterBank& bank() const { return m_bank; }

    /// For the whole bank, as it is applied.
    int multipliesPerPixel() const;

    /// One stack for each input level and filter size, or for only the smallest `mostSizes`.
    Maps apply(const Maps& input, FilterBorder border, double inhibition, const Job& job = {},
               size_t mostSizes = SIZE_MAX) const;
    /// The same, on whatever device a subclass has.
    virtual StoredMaps run(const StoredMaps& input, FilterBorder border, double inhibition, const Job& job,
                           size_t mostSizes) const;

protected:
    void checkMemory(const Maps& input) const;

    /// Writes some rows of pixels into one target a size: those that have responses, over all their known columns. Any
    /// thread may call it.
    using RowsFilter = std::function<void(std::span<const Target>, Span rows)>;
    virtual RowsFilter prepare(const Stack& level, const PaddedImage& image) const;

private:
    FilterBank m_bank;
    std::shared_ptr<const FilterPlan> m_plan;
};

} // namespace hmax
