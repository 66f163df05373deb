#pragma once

#include "core/base/Job.h"
#include "core/data/Shape.h"
#include "core/settings/Options.h"

#include <cmath>

namespace hmax {

class Matching;
class SpikePooling;

/// What one scale of a pool takes in: the cells of its scales within `radius` of each of its own, on each axis.
struct Band {
    Span scales;
    Axis y;
    Axis x;
    double radius = 0; ///< Retinal units.
};

/// A filter bank's scales are pooled in pairs, and a pyramid's each with the next.
std::vector<Band> layOutBands(const Shape& from, const PoolSettings& settings);

/// Calls `visit(scale, y, x, value)` for each known cell that one cell of a band pools.
template <class Visit>
void forEachPooledCell(const Maps& from, const Band& band, int plane, int y, int x, const Visit& visit)
{
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale) {
        const Stack& maps = from[scale];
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

/// The maximum, the mean or what `spikes` give, over each window's known cells; then the power and the inhibition.
Maps poolMaps(const Maps& from, std::span<const Band> bands, const PoolSettings& settings, const Job& job = {},
              const SpikePooling* spikes = nullptr);

/// The same for the responses of a match, whose shape is `from`. Each prototype's maps are pooled as they are computed.
Maps poolMatches(const Matching& matching, const Shape& from, std::span<const Band> bands, const PoolSettings& settings,
                 const Job& job = {});

} // namespace hmax
