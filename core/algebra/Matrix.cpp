#include "core/algebra/Matrix.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/kernels/Distances.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

std::vector<double> pairSums(Metric metric, const Matrix& a, const Matrix& b, const Job& job)
{
    // Two blocks fit the second-level cache, and sums over one are short enough for single precision.
    constexpr int blockRows = 48;
    constexpr int blockCols = 768;
    const bool symmetric = &a == &b;
    const int across = divideUp(b.rows(), blockRows);
    std::vector<double> totals(size_t(a.rows()) * b.rows());
    parallelFor(divideUp(a.rows(), blockRows) * across, job, [&](int block) {
        const int top = block / across * blockRows;
        const int left = block % across * blockRows;
        if (symmetric && left > top)
            return;
        std::vector<const float*> rows(std::min(blockRows, a.rows() - top));
        std::vector<int> others(std::min(blockRows, b.rows() - left));
        for (size_t j = 0; j < others.size(); ++j)
            others[j] = int(j) * b.stride();
        std::vector<float> sums(rows.size() * others.size());
        for (int first = 0; first < a.stride(); first += blockCols) {
            for (size_t i = 0; i < rows.size(); ++i)
                rows[i] = a[top + int(i)].data() + first;
            kernels::windowSums(metric, b[left].data() + first, others, {1, std::min(blockCols, a.stride() - first), 0},
                                rows, sums.data());
            for (size_t i = 0; i < rows.size(); ++i) {
                for (size_t j = 0; j < others.size(); ++j)
                    totals[(top + i) * b.rows() + left + j] += sums[i * others.size() + j];
            }
        }
    });
    for (size_t i = 0; symmetric && i < size_t(a.rows()); ++i) {
        for (size_t j = 0; j < i; ++j)
            totals[j * a.rows() + i] = totals[i * a.rows() + j];
    }
    return totals;
}

} // namespace

Matrix Matrix::transposed(int extraRows) const
{
    Matrix result(m_cols + extraRows, m_rows);
    for (int first = 0; first < m_cols; first += vectorSlack) {
        for (int row = 0; row < m_rows; ++row) {
            for (int col = first; col < std::min(first + vectorSlack, m_cols); ++col)
                result[col][row] = (*this)[row][col];
        }
    }
    return result;
}

Matrix Matrix::columns(std::span<const int> chosen) const
{
    Matrix result(m_rows, int(chosen.size()));
    for (int row = 0; row < m_rows; ++row)
        std::ranges::transform(chosen, result[row].begin(), [&](int col) { return (*this)[row][col]; });
    return result;
}

std::vector<double> rowProducts(const Matrix& a, const Matrix& b, const Job& job)
{
    return pairSums(Metric::Dot, a, b, job);
}

std::vector<double> squaredDistances(const Matrix& rows, const Job& job)
{
    return pairSums(Metric::Euclidean, rows, rows, job);
}

int unknownColumns(const Matrix& matrix)
{
    std::vector<char> isUnknown(matrix.cols());
    for (int row = 0; row < matrix.rows(); ++row) {
        for (int column = 0; column < matrix.cols(); ++column)
            isUnknown[column] = char(isUnknown[column] || std::isnan(matrix[row][column]));
    }
    return int(std::ranges::count(isUnknown, 1));
}

void checkFeatureCount(size_t rows, size_t cols)
{
    if (rows * cols > size_t(limits::featureValues))
        throw Error(Text("%1 images need %2 values each; the limit is %3 million in all. Use fewer images at a time, a "
                         "smaller input.size or a later layer.")
                        .arg(rows)
                        .arg(cols)
                        .arg(limits::featureValues / 1'000'000));
}

} // namespace hmax
