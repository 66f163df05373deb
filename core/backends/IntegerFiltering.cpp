#include "core/backends/IntegerFiltering.h"

namespace hmax {

IntegerFiltering::IntegerFiltering(FilterBank filterBank, const DatapathSettings& datapath)
    : Filtering(std::move(filterBank)), m_filters(bank(), datapath)
{
}

/// Size by size, so that the same loops repeat and the maps are written in order.
Filtering::RowsFilter IntegerFiltering::prepare(const Stack& level, const PaddedImage& /*image*/) const
{
    const auto pixels = std::make_shared<const PixelCodes>(level, m_filters.datapath());
    return [this, pixels](std::span<const Target> targets, Span rows) {
        for (int size = 0; size < int(targets.size()); ++size) {
            const Target& target = targets[size];
            if (target.cols.size() == 0)
                continue;
            for (int y = std::max(rows.begin, target.rows.begin); y < std::min(rows.end, target.rows.end); ++y) {
                float* first = &target.maps->at(0, y - target.shift, target.cols.begin - target.shift);
                m_filters.filterRow(*pixels, size, y, target.cols, {first, ptrdiff_t(target.maps->cells())});
                if (target.cols.size() < target.maps->cols())
                    target.fillOutside(y, target.cols);
            }
        }
    };
}

} // namespace hmax
