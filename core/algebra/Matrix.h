#pragma once

#include "core/base/Job.h"
#include "core/data/Buffer.h"

#include <span>

namespace hmax {

/// Rows of floats, each aligned and padded with zeros to whole vectors.
class Matrix {
public:
    Matrix() = default;
    Matrix(int rows, int cols) : m_rows(rows), m_cols(cols), m_values(size_t(rows) * stride(), 0.0F) {}

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    int stride() const { return wholeVectors(m_cols); }
    std::span<float> operator[](int row) { return {m_values.data() + size_t(row) * stride(), size_t(m_cols)}; }
    std::span<const float> operator[](int row) const
    {
        return {m_values.data() + size_t(row) * stride(), size_t(m_cols)};
    }
    void dropRowsFrom(int row) { m_rows = row; }

    /// With some more rows of zeros below.
    Matrix transposed(int extraRows = 0) const;
    Matrix columns(std::span<const int> chosen) const;

private:
    int m_rows = 0;
    int m_cols = 0;
    Buffer<float> m_values;
};

/// The dot product of every row of `a` with every row of `b`, laid out (a, b). The same on any thread count.
std::vector<double> rowProducts(const Matrix& a, const Matrix& b, const Job& job = {});
/// Likewise the squared distance between every two rows.
std::vector<double> squaredDistances(const Matrix& rows, const Job& job = {});

/// How many columns hold an unknown value.
int unknownColumns(const Matrix& matrix);

/// Throws an Error that names the size and the limit, unless so many features are accepted.
void checkFeatureCount(size_t rows, size_t cols);

} // namespace hmax
