#include "core/layers/Whitening.h"

#include "core/base/LinearAlgebra.h"
#include "core/base/Random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Of the median norm. Fainter windows are not amplified much.
constexpr double floorShare = 0.7;
/// Of the mean variance of the components. It is added to each, so that noise is not amplified.
constexpr double regularisation = 0.3;

Matrix matrixOf(std::span<const double> values, int rows, int cols)
{
    Matrix matrix(rows, cols);
    for (int row = 0; row < rows; ++row)
        std::ranges::copy(values.subspan(size_t(row) * cols, cols), matrix[row].begin());
    return matrix;
}

/// Returns the floor.
float evenOutContrast(PrototypeSet& windows)
{
    std::vector<double> norms(windows.count());
    for (int window = 0; window < windows.count(); ++window) {
        const std::span<const float> values = windows.prototype(window);
        norms[window] = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    }
    std::vector<double> sorted = norms;
    std::ranges::nth_element(sorted, sorted.begin() + std::ssize(sorted) / 2);
    const double floor = std::max(1e-4, floorShare * sorted[sorted.size() / 2]);
    const size_t length = windows.length();
    for (size_t window = 0; window < norms.size(); ++window) {
        const auto factor = float(1 / std::hypot(norms[window], floor));
        for (float& value : std::span(windows.values).subspan(window * length, length))
            value *= factor;
    }
    return float(floor);
}

std::vector<float> meanOf(const PrototypeSet& windows)
{
    std::vector<double> sums(windows.length());
    for (int window = 0; window < windows.count(); ++window)
        std::ranges::transform(sums, windows.prototype(window), sums.begin(), std::plus());
    std::vector<float> mean(sums.size());
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return float(sum / windows.count()); });
    return mean;
}

Matrix covarianceOf(const PrototypeSet& windows, const std::vector<float>& mean, const Job& job)
{
    constexpr int mostAtOnce = 6000;
    const int length = windows.length();
    std::vector<double> sums(size_t(length) * length);
    for (int first = 0; first < windows.count(); first += mostAtOnce) {
        Matrix centred(std::min(mostAtOnce, windows.count() - first), length);
        for (int row = 0; row < centred.rows(); ++row)
            std::ranges::transform(windows.prototype(first + row), mean, centred[row].begin(), std::minus());
        const Matrix byValue = centred.transposed();
        std::ranges::transform(sums, rowProducts(byValue, byValue, job), sums.begin(),
                               [&](double sum, double product) { return sum + product / windows.count(); });
    }
    return matrixOf(sums, length, length);
}

/// By subspace iteration, since a full decomposition of thousands of values would take a minute.
std::vector<SingularDirection> leadingComponents(const Matrix& covariance, int count, const Job& job)
{
    constexpr int spare = 24;
    constexpr int rounds = 5;
    const int length = covariance.cols();
    Matrix basis(std::min(length, count + spare), length);
    Random random{length};
    for (int row = 0; row < basis.rows(); ++row)
        std::ranges::generate(basis[row], [&] { return float(random.uniform() - 0.5); });
    std::vector<SingularDirection> found;
    for (int round = 0; round < rounds && basis.rows() > 0; ++round) {
        found = singularDirections(rowProducts(basis, covariance, job), basis.rows(), length);
        basis.dropRowsFrom(int(found.size()));
        for (int row = 0; row < basis.rows(); ++row)
            std::ranges::copy(found[row].direction, basis[row].begin());
    }
    found.resize(std::min(found.size(), size_t(count)));
    if (found.empty()) // The windows are all the same.
        found.push_back({1, std::vector(length, 1 / std::sqrt(length))});
    return found;
}

} // namespace

void learnWhitening(PrototypeSet& windows, int components, const Job& job)
{
    Whitening whitening{.floor = evenOutContrast(windows)};
    const std::vector<float> mean = meanOf(windows);
    const std::vector<SingularDirection> found = leadingComponents(covarianceOf(windows, mean, job), components, job);
    double meanVariance = 0;
    for (const SingularDirection& component : found)
        meanVariance += component.value / double(found.size());
    for (const auto& [variance, direction] : found) {
        const double gain = 1 / std::sqrt(variance + regularisation * meanVariance);
        for (const double value : direction)
            whitening.matrix.push_back(float(gain * value));
        whitening.centre.push_back(
            float(gain * std::inner_product(direction.begin(), direction.end(), mean.begin(), 0.0)));
    }
    windows.whitening = std::make_shared<const Whitening>(std::move(whitening));
}

Matrix whitened(const Matrix& rows, const Whitening& whitening)
{
    Matrix directions(whitening.components(), rows.cols());
    for (int row = 0; row < directions.rows(); ++row)
        std::copy_n(&whitening.matrix[size_t(row) * rows.cols()], rows.cols(), directions[row].begin());
    Matrix components = matrixOf(rowProducts(rows, directions), rows.rows(), directions.rows());
    for (int row = 0; row < components.rows(); ++row)
        std::ranges::transform(components[row], whitening.centre, components[row].begin(), std::minus());
    return components;
}

} // namespace hmax
