#pragma once

#include "core/base/Job.h"
#include "core/data/Stack.h"
#include "core/settings/Settings.h"

#include <cmath>

namespace hmax {

/// What one C1 band pools: the S1 cells of its scales within `radius` of each of its cells, on each axis.
struct Band {
    Span scales;
    Axis y;
    Axis x;
    double radius = 0; ///< Retinal units.
};

struct LevelGrid {
    Axis y;
    Axis x;
};

/// A filter bank's sizes are pooled in pairs, and a pyramid's levels each with the next.
std::vector<Band> layOutBands(std::span<const LevelGrid> levels, std::span<const int> filterSizes,
                              const PoolSettings& settings);
std::vector<Band> layOutBands(const Maps& input, std::span<const int> filterSizes, const PoolSettings& settings);

/// Calls `visit(scale, y, x, value)` for each known S1 cell that a C1 cell pools.
template <class Visit>
void forEachPooledCell(const Maps& s1, const Band& band, int plane, int y, int x, const Visit& visit)
{
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale) {
        const Stack& maps = s1[scale];
        const Span rows = maps.y().within(band.y.centre(y), band.radius);
        const Span cols = maps.x().within(band.x.centre(x), band.radius);
        for (int row = rows.begin; row < rows.end; ++row) {
            for (int col = cols.begin; col < cols.end; ++col) {
                if (const float value = maps.at(plane, row, col); !std::isnan(value))
                    visit(scale, row, col, value);
            }
        }
    }
}

/// The maximum, or the mean, over each window's known cells; then the power and the inhibition.
Maps computeC1(const Maps& s1, std::span<const Band> bands, const PoolSettings& settings, const Job& job = {});

} // namespace hmax
