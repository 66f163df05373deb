#include "core/analysis/Dissimilarity.h"

#include "core/base/Parallel.h"
#include "core/data/Stack.h"

#include <algorithm>
#include <cmath>

namespace hmax {

void normaliseRows(Matrix& features, const Job& job)
{
    std::vector<uint8_t> shared(features.cols(), 1);
    for (int row = 0; row < features.rows(); ++row)
        std::ranges::transform(shared, features[row], shared.begin(),
                               [](uint8_t known, float value) { return known & uint8_t(!std::isnan(value)); });
    const auto count = double(std::ranges::count(shared, 1));
    parallelFor(features.rows(), job, [&](int row) {
        const std::span<float> values = features[row];
        double sum = 0;
        double squares = 0;
        for (size_t f = 0; f < values.size(); ++f) {
            const double value = shared[f] ? values[f] : 0;
            sum += value;
            squares += value * value;
        }
        const double spread = squares - sum * sum / count;
        const double scale = spread > 1e-11 * squares ? 1 / std::sqrt(spread) : unknown;
        for (size_t f = 0; f < values.size(); ++f)
            values[f] = float((shared[f] ? values[f] - sum / count : 0) * scale);
    });
}

Matrix dissimilarities(const Matrix& normalised, const Job& job)
{
    const std::vector<double> correlations = rowProducts(normalised, normalised, job);
    Matrix matrix(normalised.rows(), normalised.rows());
    for (int a = 0; a < matrix.rows(); ++a) {
        for (int b = 0; b < matrix.rows(); ++b)
            matrix[a][b] = a == b ? 0 : float(std::clamp(1 - correlations[size_t(a) * matrix.rows() + b], 0.0, 2.0));
    }
    return matrix;
}

std::vector<float> lowerTriangle(const Matrix& matrix)
{
    std::vector<float> values;
    for (int row = 1; row < matrix.rows(); ++row)
        values.insert(values.end(), matrix[row].begin(), matrix[row].begin() + row);
    return values;
}

} // namespace hmax
