#include "core/data/Stack.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

Span knownSpan(const float* line, int count, size_t stride)
{
    Span span{0, count};
    while (span.size() > 0 && std::isnan(line[span.begin * stride]))
        ++span.begin;
    while (span.size() > 0 && std::isnan(line[(span.end - 1) * stride]))
        --span.end;
    return span;
}

} // namespace

int Axis::cellAt(double position) const
{
    return int(std::floor((position - first) / spacing + 0.5));
}

Span Axis::within(double position, double radius) const
{
    constexpr double allowance = 0.001;
    const int begin = int(std::ceil((position - radius - first) / spacing - allowance));
    const int last = int(std::floor((position + radius - first) / spacing + allowance));
    return {std::clamp(begin, 0, count), std::clamp(last + 1, 0, count)};
}

Stack::Stack(int planes, Axis y, Axis x) : m_planes(planes), m_y(y), m_x(x), m_values(planes * cells() + vectorSlack)
{
    std::fill(m_values.end() - vectorSlack, m_values.end(), 0.0F);
}

Stack::Stack(int planes, Axis y, Axis x, float value) : Stack(planes, y, x)
{
    std::ranges::fill(values(), value);
}

Stack Stack::image(int rows, int cols, int planes)
{
    return {planes, Axis::centred(rows), Axis::centred(cols)};
}

Span Stack::knownRows() const
{
    return cells() == 0 ? Span{} : knownSpan(row(0, 0) + cols() / 2, rows(), cols());
}

Span Stack::knownCols() const
{
    return cells() == 0 ? Span{} : knownSpan(row(0, rows() / 2), cols(), 1);
}

std::pair<Span, Span> knownRectangle(const Stack& band)
{
    Span rows = band.knownRows();
    const Span cols = band.knownCols();
    const auto whole = [&](int y) { return !std::isnan(band.at(0, y, cols.begin) + band.at(0, y, cols.end - 1)); };
    while (rows.size() > 0 && !whole(rows.begin))
        ++rows.begin;
    while (rows.size() > 0 && !whole(rows.end - 1))
        --rows.end;
    return {rows, cols};
}

size_t byteSize(const Maps& layer)
{
    size_t bytes = 0;
    for (const Stack& stack : layer)
        bytes += stack.values().size_bytes();
    return bytes;
}

} // namespace hmax
