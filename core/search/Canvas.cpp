#include "core/search/Canvas.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace hmax {

Canvas::Canvas(const Maps& maps, int largestSide, Metric metric, Use use)
    : m_bands(maps), m_planes(maps.front().planes()), m_margin(largestSide / 2)
{
    int rows = m_margin;
    for (const Stack& band : maps) {
        m_bandRows.push_back(rows);
        m_known.push_back(knownRectangle(band));
        rows += band.rows() + m_margin;
        m_stride = std::max(m_stride, band.cols() + 2 * m_margin);
    }
    const int64_t cells = int64_t(rows) * m_stride + int64_t(4) * vectorSlack;
    if (cells * (m_planes + 1) > std::numeric_limits<int>::max() / 4)
        throw Error(Text("The maps have too many cells to be matched. Lower input.size, or pool over larger windows."));
    m_planeStride = int(cells);
    if (use == Use::Places)
        return;
    m_planar.resize(size_t(m_planeStride) * (m_planes + 1));
    constexpr int planesPerTask = 64;
    parallelFor(divideUp(m_planes, planesPerTask), {}, [&](int task) {
        for (int plane = task * planesPerTask; plane < std::min((task + 1) * planesPerTask, m_planes); ++plane)
            paintPlane(plane);
    });
    std::fill(m_planar.end() - m_planeStride, m_planar.end(), 0.0F);
    if (use == Use::Sweeps)
        return;
    m_interleaved.resize(size_t(m_planeStride) * m_planes, 0.0F);
    for (int band = 0; band < int(maps.size()); ++band)
        paintForSearch(band, metric);
}

void Canvas::paintPlane(int plane)
{
    float* cells = &m_planar[size_t(plane) * m_planeStride];
    std::fill_n(cells, m_planeStride, 0.0F);
    for (int band = 0; band < int(m_bands.size()); ++band) {
        const auto [rows, cols] = m_known[band];
        for (int y = rows.begin; y < rows.end; ++y)
            std::copy_n(m_bands[band].row(plane, y) + cols.begin, cols.size(), cells + windowAt({band, y, cols.begin}));
    }
}

void Canvas::paintForSearch(int band, Metric metric)
{
    const auto [rows, cols] = m_known[band];
    for (int y = rows.begin; y < rows.end; ++y) {
        const size_t start = windowAt({band, y, cols.begin});
        float* energy = &m_planar[size_t(m_planes) * m_planeStride + start];
        for (int plane = 0; plane < m_planes; ++plane) {
            const std::span values(m_bands[band].row(plane, y) + cols.begin, cols.size());
            for (size_t x = 0; x < values.size(); ++x)
                energy[x] += metric == Metric::Manhattan ? values[x] : values[x] * values[x];
            for (size_t x = 0; x < values.size(); ++x)
                m_interleaved[(start + x) * m_planes + plane] = values[x];
        }
    }
}

WindowPlace Canvas::placeOf(int window) const
{
    // A window starts less than a margin above its band, so never in the band before.
    const int row = window / m_stride;
    const int band = int(std::ranges::upper_bound(m_bandRows, row + m_margin) - m_bandRows.begin()) - 1;
    return {band, row - m_bandRows[band], window % m_stride - m_margin};
}

std::pair<Span, Span> Canvas::allowedPlaces(int band, int side, MatchBorder border) const
{
    return hmax::allowedPlaces(m_bands[band], m_known[band], side, border);
}

std::pair<Span, Span> allowedPlaces(const Stack& band, std::pair<Span, Span> known, int side, MatchBorder border)
{
    const int before = overhang(side, border);
    const auto allowed = [&](Span cells, int count) {
        if (border == MatchBorder::Overhang && cells.size() == count)
            return Span{-before, count - before};
        return Span{cells.begin, cells.end - side + 1};
    };
    return {allowed(known.first, band.rows()), allowed(known.second, band.cols())};
}

std::vector<int> Canvas::windows(int side, const MatchSettings& settings, int64_t seed) const
{
    const int step = settings.sampling == Sampling::Grid ? settings.step : 1;
    const int before = overhang(side, settings.border);
    const auto firstOnGrid = [&](Span places) { return divideUp(places.begin + before, step) * step - before; };
    std::vector<int> found;
    for (int band = 0; band < int(m_bands.size()); ++band) {
        const auto [tops, lefts] = allowedPlaces(band, side, settings.border);
        for (int top = firstOnGrid(tops); top < tops.end; top += step) {
            const int rowStart = windowAt({band, top, 0});
            for (int left = firstOnGrid(lefts); left < lefts.end; left += step)
                found.push_back(rowStart + left);
        }
    }
    if (settings.sampling != Sampling::Random)
        return found;
    std::vector<int> chosen = randomSubset(int(found.size()), settings.positions, {seed, side});
    for (int& window : chosen)
        window = found[window];
    return chosen;
}

} // namespace hmax
