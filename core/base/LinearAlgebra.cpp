#include "core/base/LinearAlgebra.h"

#include <Eigen/Eigenvalues>

namespace hmax {

std::vector<SingularDirection> singularDirections(const std::vector<double>& matrix, int rows, int cols)
{
    // Row-major A, read as column-major, is its transpose. The eigenvectors of the smaller Gram matrix
    // come several times sooner than a full SVD, and are good to 1e-7 of the largest value.
    const Eigen::Map<const Eigen::MatrixXd> transposed(matrix.data(), cols, rows);
    const bool wide = cols > rows;
    const Eigen::MatrixXd factor = wide ? Eigen::MatrixXd(transposed.transpose()) : Eigen::MatrixXd(transposed);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(factor * factor.transpose());
    const Eigen::MatrixXd vectors = wide ? Eigen::MatrixXd(transposed * solver.eigenvectors()) : solver.eigenvectors();

    const Eigen::VectorXd& squares = solver.eigenvalues();
    std::vector<SingularDirection> found;
    for (Eigen::Index i = squares.size() - 1; i >= 0 && squares[i] > 1e-14 * squares.maxCoeff(); --i) {
        const Eigen::VectorXd direction = vectors.col(i).normalized();
        found.push_back({std::sqrt(squares[i]), {direction.begin(), direction.end()}});
    }
    return found;
}

} // namespace hmax
