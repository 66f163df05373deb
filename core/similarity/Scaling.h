#pragma once

#include "core/algebra/Matrix.h"
#include "core/data/Stack.h"

#include <array>

namespace hmax {

/// The images as points in a plane, whose distances follow their dissimilarities as far as two dimensions allow.
struct Arrangement {
    std::vector<std::array<double, 2>> points;
    double fidelity = unknown; ///< The correlation of those distances with the dissimilarities.
};

/// Classical multidimensional scaling, as MATLAB's and R's `cmdscale` do it. An unknown entry counts as the mean of the
/// others. Each axis points toward the image that lies furthest out on it.
Arrangement classicalScaling(const Matrix& dissimilarities);

} // namespace hmax
