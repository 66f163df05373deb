#pragma once

#include "core/settings/Options.h"

namespace hmax {

/// A filter of motion. Its effective kernel is `taps` less `offset`.
struct SpaceTimeFilter {
    int side = 0;
    std::vector<double> taps{}; ///< (frame, row, column)
    double offset = 0;          ///< Kept apart, since it would spoil the low rank of the taps.

    std::vector<double> kernel() const;
};

/// The plane counts the directions at the first speed, and then those at the next. Direction 0 is rightward, and the
/// others follow anticlockwise.
SpaceTimeFilter spaceTimeFilter(const MotionSettings& settings, int side, int plane);

} // namespace hmax
