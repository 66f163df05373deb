#pragma once

#include "core/backends/Filtering.h"
#include "core/backends/IntegerFilters.h"

namespace hmax {

class IntegerFiltering : public Filtering {
public:
    IntegerFiltering(FilterBank bank, const DatapathSettings& datapath);

    const IntegerFilters& filters() const { return m_filters; }

private:
    RowsFilter prepare(const Stack& level, const PaddedImage& image) const override;

    IntegerFilters m_filters;
};

} // namespace hmax
