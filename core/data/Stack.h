#pragma once

#include "core/data/Buffer.h"

#include <limits>
#include <span>

namespace hmax {

/// A cell with no value: padding, or a prototype that fits nowhere.
constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

/// Cells [begin, end) along one axis.
struct Span {
    int begin = 0;
    int end = 0;

    int size() const { return end > begin ? end - begin : 0; }
    bool contains(int cell) const { return cell >= begin && cell < end; }
    bool operator==(const Span&) const = default;
};

/// Where a layer's cells lie along one axis of the retina, whose unit is a pixel of the finest input
/// level and whose origin is the centre of the image.
struct Axis {
    int count = 0;
    double first = 0; ///< Centre of cell 0.
    double spacing = 1;

    static Axis centred(int count, double spacing = 1) { return {count, -(count - 1) * spacing / 2, spacing}; }

    double centre(double cell) const { return first + cell * spacing; }
    double extent() const { return count * spacing; }

    /// The cell under a retinal position. It may lie outside [0, count).
    int cellAt(double position) const;

    /// The cells whose centres lie within `radius` of `position`, allowing 0.001 of a cell.
    Span within(double position, double radius) const;

    bool operator==(const Axis&) const = default;
};

/// Maps on one grid, one a plane (an orientation, in S1 and C1), laid out (plane, y, x).
class Stack {
public:
    Stack() = default;

    /// The values are left unset.
    Stack(int planes, Axis y, Axis x);
    Stack(int planes, Axis y, Axis x, float value);

    /// Unit cells, centred on the retina.
    static Stack image(int rows, int cols, int planes = 1);

    int planes() const { return m_planes; }
    int rows() const { return m_y.count; }
    int cols() const { return m_x.count; }
    const Axis& y() const { return m_y; }
    const Axis& x() const { return m_x; }
    size_t cells() const { return size_t(rows()) * cols(); }

    float* row(int plane, int y) { return m_values.data() + plane * cells() + size_t(y) * cols(); }
    const float* row(int plane, int y) const { return m_values.data() + plane * cells() + size_t(y) * cols(); }
    float& at(int plane, int y, int x) { return row(plane, y)[x]; }
    float at(int plane, int y, int x) const { return row(plane, y)[x]; }

    std::span<float> plane(int plane) { return {row(plane, 0), cells()}; }
    std::span<const float> plane(int plane) const { return {row(plane, 0), cells()}; }
    std::span<float> values() { return {m_values.data(), m_planes * cells()}; }
    std::span<const float> values() const { return {m_values.data(), m_planes * cells()}; }

    /// Unknown cells only ever surround a centred rectangle of known ones. These are its sides.
    Span knownRows() const;
    Span knownCols() const;

private:
    int m_planes = 0;
    Axis m_y;
    Axis m_x;
    Buffer<float> m_values;
};

/// One stack a scale: input levels, filter sizes or pooled bands.
using Maps = std::vector<Stack>;

size_t byteSize(const Maps& layer);

/// Rows and columns that are all known. Pooling over two scales can leave the corners of the known
/// rectangle unknown; their rows are then given up.
std::pair<Span, Span> knownRectangle(const Stack& band);

} // namespace hmax
