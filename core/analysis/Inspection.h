#pragma once

#include "core/network/Pipeline.h"

namespace hmax {

/// Which unit is meant. Positions are shares of the retina, from its top left corner.
struct UnitChoice {
    int layer = 1;
    int scale = 0;
    int plane = 0; ///< Or prototype.
    double y = 0.5;
    double x = 0.5;
    bool atBestMatch = true; ///< For a match, in place of the position. A global pool's unit is always there.
};

/// A unit, and below it those that drive it most, down to the pixels.
struct Path {
    struct Step {
        int layer = 0;
        Cell cell;
        Explanation explanation;
    };

    std::vector<Step> steps; ///< From the chosen unit downward. A global pool begins with its match.
    /// Under a match: for each place of its window, the units of the first layer that it leads down to.
    std::vector<Cell> winners;

    /// Null if the path does not pass through the layer.
    const Step* in(int layer) const;
};

/// In a layer that stores its maps, the cell nearest to the choice. None if that map is empty.
std::optional<Cell> cellOf(const Result& result, const UnitChoice& choice);
Path tracePath(const Result& result, const UnitChoice& choice);

/// The value of the chosen cell. For a prototype it is what its global pool gives, or else its least distance.
double responseOf(const Result& result, const UnitChoice& choice);

} // namespace hmax
