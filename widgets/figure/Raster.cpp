#include "widgets/figure/Raster.h"

#include <algorithm>
#include <cmath>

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

/// How a row of cells becomes a row of pixels, without a branch that depends on the column.
struct Columns {
    Columns(const std::vector<Span>& ofPixels, int zeroCell)
    {
        std::vector<Span> distinct;
        for (const Span cells : ofPixels) {
            if (distinct.empty() || distinct.back() != cells)
                distinct.push_back(cells);
            spanOfPixel.push_back(int(distinct.size()) - 1);
        }
        taps.resize(std::ranges::max(distinct, {}, &Span::size).size());
        for (const Span cells : distinct) {
            for (int tap = 0; tap < int(taps.size()); ++tap)
                taps[tap].push_back(tap < cells.size() ? cells.begin + tap : zeroCell);
            weights.push_back(cells.size() > 0 ? 1 / float(cells.size()) : NAN);
        }
    }

    std::vector<int> spanOfPixel;
    std::vector<std::vector<int>> taps; ///< The first cell of every span, then the second, and so on.
    std::vector<float> weights;
};

} // namespace

QImage rasterize(const Stack& stack, int plane, const QRectF& retina, QSize pixels, const ColorScale& scale,
                 QRgb background)
{
    QImage image(pixels, QImage::Format_RGB32);
    const std::vector<Span> across = cellsOfPixels(stack.x(), retina.left(), retina.width(), pixels.width());
    const std::vector<Span> rows = cellsOfPixels(stack.y(), retina.top(), retina.height(), pixels.height());
    const Span visible{across.front().begin, across.back().end};
    const Columns columns(across, stack.cols());
    const ColorTable colors = colorTable(scale);
    const auto perUnit = float(256 / (scale.high - scale.low));
    const auto offset = float(-scale.low) * perUnit;
    std::vector<float> cells(stack.cols() + 1); // The last stays 0.
    std::vector<float> sums(columns.weights.size());
    std::vector<QRgb> colorOfSpan(sums.size());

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
        float* summed = cells.data() + visible.begin;
        std::copy_n(stack.row(plane, rows[y].begin) + visible.begin, visible.size(), summed);
        for (int row = rows[y].begin + 1; row < rows[y].end; ++row)
            std::transform(summed, summed + visible.size(), stack.row(plane, row) + visible.begin, summed, std::plus());
        std::ranges::fill(sums, 0.0F);
        for (const std::vector<int>& tap : columns.taps) {
            for (size_t span = 0; span < sums.size(); ++span)
                sums[span] += cells[tap[span]];
        }
        const float perSum = perUnit / float(rows[y].size());
        for (size_t span = 0; span < sums.size(); ++span) {
            const float index = sums[span] * perSum * columns.weights[span] + offset;
            colorOfSpan[span] = std::isnan(index) ? background : colors[int(std::min(std::max(index, 0.0F), 255.0F))];
        }
        for (const int span : columns.spanOfPixel)
            *line++ = colorOfSpan[span];
    }
    return image;
}

QImage rasterizeColors(const Stack& stack, const QRectF& retina, QSize pixels, ColorScale scale, QRgb background)
{
    scale.map = ColorMap::Grey;
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::black);
    for (int channel = 0; channel < 3; ++channel) {
        const QRgb mask = 0xff0000 >> (8 * channel);
        const QImage grey = rasterize(stack, channel, retina, pixels, scale, background);
        const std::span from(reinterpret_cast<const QRgb*>(grey.constBits()), size_t(pixels.width()) * pixels.height());
        auto* to = reinterpret_cast<QRgb*>(image.bits());
        for (const QRgb pixel : from)
            *to++ |= pixel & mask;
    }
    return image;
}

} // namespace hmax
