#include "core/base/LinearAlgebra.h"

#include "core/base/Random.h"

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

std::vector<SingularDirection> leadingEigenvectors(const std::vector<double>& matrix, int side, int count)
{
    // The matrix is projected on a block Krylov space, which is all of the space for a small matrix.
    constexpr int mostVectors = 160;
    const Eigen::Map<const Eigen::MatrixXd> full(matrix.data(), side, side);
    const int size = std::min(side, mostVectors);
    Eigen::MatrixXd basis(side, size);
    Eigen::MatrixXd mapped(side, size);
    Random random{side};
    for (int k = 0; k < size; ++k) {
        const auto orthogonal = [&](Eigen::VectorXd vector) {
            for (int repeat = 0; repeat < 2; ++repeat)
                vector -= basis.leftCols(k) * (basis.leftCols(k).transpose() * vector);
            return vector;
        };
        Eigen::VectorXd next = k < count ? Eigen::VectorXd::Zero(side) : orthogonal(mapped.col(k - count));
        if (k < count || next.norm() <= 1e-8 * mapped.col(k - count).norm())
            next = orthogonal(Eigen::VectorXd::NullaryExpr(side, [&] { return random.uniform() - 0.5; }));
        basis.col(k) = next.normalized();
        mapped.col(k) = full * basis.col(k);
    }
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(basis.transpose() * mapped);
    std::vector<SingularDirection> found;
    for (int i = size - 1; i >= std::max(0, size - count); --i) {
        const Eigen::VectorXd direction = basis * solver.eigenvectors().col(i);
        found.push_back({solver.eigenvalues()[i], {direction.begin(), direction.end()}});
    }
    return found;
}

} // namespace hmax
