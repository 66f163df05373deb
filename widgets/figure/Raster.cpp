#include "widgets/figure/Raster.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// The cells of each pixel along one axis.
std::vector<Span> cellsOfPixels(const Axis& axis, double first, double extent, int pixels)
{
    const double step = extent / pixels / axis.spacing;
    const double start = (first - axis.first) / axis.spacing + 0.5;
    std::vector<Span> spans(pixels);
    for (int i = 0; i < pixels; ++i) {
        const double middle = start + (i + 0.5) * step;
        const int begin = int(step > 1 ? std::ceil(middle - step / 2 - 0.5) : std::floor(middle));
        const int end = step > 1 ? int(std::ceil(middle + step / 2 - 0.5)) : begin + 1;
        spans[i] = {std::clamp(begin, 0, axis.count), std::clamp(end, 0, axis.count)};
    }
    return spans;
}

} // namespace

QImage rasterize(const Stack& stack, int plane, const QRectF& retina, QSize pixels, const ColorScale& scale,
                 QRgb background)
{
    QImage image(pixels, QImage::Format_RGB32);
    const std::vector<Span> columns = cellsOfPixels(stack.x(), retina.left(), retina.width(), pixels.width());
    const std::vector<Span> rows = cellsOfPixels(stack.y(), retina.top(), retina.height(), pixels.height());
    const ColorTable& colors = colorTable(scale.map);
    const auto perUnit = float(256 / (scale.high - scale.low));
    const auto offset = float(-scale.low) * perUnit;
    const Span visible{columns.front().begin, columns.back().end};
    Buffer<float> sums(size_t(stack.cols()) + vectorSlack);

    for (int y = 0; y < pixels.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::copy_n(line - pixels.width(), pixels.width(), line);
            continue;
        }
        if (rows[y].size() == 0) {
            std::fill_n(line, pixels.width(), background);
            continue;
        }
        const float* values = stack.row(plane, rows[y].begin);
        for (int row = rows[y].begin + 1; row < rows[y].end; ++row, values = sums.data())
            std::transform(values + visible.begin, values + visible.end, stack.row(plane, row) + visible.begin,
                           sums.begin() + visible.begin, std::plus());
        const float perSum = perUnit / float(rows[y].size());
        for (const Span cells : columns) {
            const float sum = std::accumulate(values + cells.begin, values + cells.end, 0.0F);
            const float index = sum * perSum / float(cells.end - cells.begin) + offset; // Not a number without cells.
            *line++ = std::isnan(index) ? background : colors[int(std::clamp(index, 0.0F, 255.0F))];
        }
    }
    return image;
}

} // namespace hmax
