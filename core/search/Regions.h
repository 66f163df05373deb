#pragma once

#include "core/search/Match.h"

namespace hmax {

// C2 pooled over the cells of grids of side 1, 2, 4, ... Grids are stored coarsest first, each row by row.

/// For each cell of a grid over a retina of this height and width, the windows whose centres lie in it.
std::vector<std::vector<int>> windowsByRegion(const Canvas& canvas, const std::vector<int>& windows, int side, int grid,
                                              double height, double width);

/// Fills the regions of each coarser grid from the four below it.
void poolRegions(std::vector<Match>& units, int finestGrid);

} // namespace hmax
