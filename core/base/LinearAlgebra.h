#pragma once

#include <vector>

namespace hmax {

struct SingularDirection {
    double value = 0;
    std::vector<double> direction; ///< The right singular vector.
};

/// The singular values of a row-major matrix, largest first, without those that are only rounding.
std::vector<SingularDirection> singularDirections(const std::vector<double>& matrix, int rows, int cols);

} // namespace hmax
