#pragma once

#include "core/filters/Filter.h"
#include "core/filters/PaddedImage.h"
#include "core/kernels/Filtering.h"

#include <memory>

namespace hmax {

/// How one method applies a filter bank. It computes *components*, linear responses that several
/// filters may share; each filter's response is then a short weighted sum of them.
class FilterPlan {
public:
    /// The most pixels of a row in one call of respond().
    static constexpr int blockWidth = 256;

    FilterPlan() = default;
    FilterPlan(const FilterPlan&) = delete;
    FilterPlan& operator=(const FilterPlan&) = delete;
    virtual ~FilterPlan() = default;

    virtual void prepare(PaddedImage& /*image*/) const {}

    /// Writes one row a component, for the first `sizeCount` sizes, at pixels (y, x ... x + width).
    /// Where a filter does not fit the image, its components may be left unset.
    virtual void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                         kernels::Rows components) const = 0;

    int componentCount = 0;
    std::vector<std::vector<kernels::WeightedRow>> mixes; ///< One for each filter of the bank.
    int multipliesPerPixel = 0;                           ///< For the whole bank.
};

/// Dense filters, folded along the square's symmetries.
std::unique_ptr<FilterPlan> foldedPlan(const FilterBank& bank);

/// Sums of separable terms, by column passes and row passes.
std::unique_ptr<FilterPlan> separablePlan(const FilterBank& bank);

/// Boxes, from the corners of integral images.
std::unique_ptr<FilterPlan> boxPlan(const FilterBank& bank);

/// The index of `taps` among unit vectors `known`, which it joins if it is a multiple of none, and that multiple.
kernels::WeightedRow shareDirection(std::vector<std::vector<double>>& known, std::vector<double> taps);

} // namespace hmax
