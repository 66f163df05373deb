#pragma once

#include "core/backends/IntegerFilters.h"
#include "core/base/Job.h"
#include "core/data/Stack.h"
#include "core/filters/Filter.h"

#include <memory>

namespace hmax {

class FilterPlan;

/// S1 = |g . x| / ||x|| over each filter's window, and 0 where ||x|| = 0.
class Filtering {
public:
    explicit Filtering(FilterBank bank, const DatapathSettings& datapath = {});

    const FilterBank& bank() const { return m_bank; }
    /// Null unless the datapath is in integers.
    const IntegerFilters* integer() const { return m_integer.get(); }

    /// For the whole bank, as it is applied.
    int multipliesPerPixel() const;

    /// One stack for each input level and filter size, or for only the smallest `mostSizes`.
    Maps apply(const Maps& input, FilterBorder border, double inhibition, const Job& job = {},
               size_t mostSizes = SIZE_MAX) const;

private:
    FilterBank m_bank;
    std::shared_ptr<const FilterPlan> m_plan;
    std::shared_ptr<const IntegerFilters> m_integer;
};

} // namespace hmax
