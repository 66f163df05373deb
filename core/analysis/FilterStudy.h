#pragma once

#include "core/filters/Filter.h"

namespace hmax {

/// One approximation of one filter, beside the exact kernel.
struct FilterStudy {
    Filter filter;
    double error = 0;        ///< ||kernel - exact|| of the unit-norm kernels.
    double milliseconds = 0; ///< Measured, for this filter alone on an image of `timedSide` squared.

    static constexpr int timedSide = 256;
};

FilterStudy studyFilter(const GaborShape& shape, FilterMethod method, int rank);

} // namespace hmax
