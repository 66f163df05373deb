#pragma once

#include <vector>

namespace hmax {

struct SingularDirection {
    double value = 0;
    std::vector<double> direction; ///< The right singular vector.
};

/// The singular values of a row-major matrix, largest first, without those that are only rounding.
std::vector<SingularDirection> singularDirections(const std::vector<double>& matrix, int rows, int cols);

/// The `count` greatest eigenvalues of a symmetric matrix, greatest first, with their unit eigenvectors.
std::vector<SingularDirection> leadingEigenvectors(const std::vector<double>& matrix, int side, int count);

} // namespace hmax
