#pragma once

#include "core/base/Job.h"
#include "core/data/Stack.h"
#include "core/settings/Settings.h"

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
                              const C1Settings& settings);
std::vector<Band> layOutBands(const Layer& input, std::span<const int> filterSizes, const C1Settings& settings);

/// The maximum over each window's known cells.
Layer computeC1(const Layer& s1, std::span<const Band> bands, double inhibition, const Job& job = {});

} // namespace hmax
