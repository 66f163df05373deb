#include "core/search/Canvas.h"

#include "core/base/Random.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace hmax {

Canvas::Canvas(const Maps& c1, int largestSide, Metric metric)
    : m_bands(c1), m_planes(c1.front().planes()), m_margin(largestSide / 2)
{
    int rows = m_margin;
    for (const Stack& band : c1) {
        m_bandRows.push_back(rows);
        m_known.push_back(knownRectangle(band));
        rows += band.rows() + m_margin;
        m_stride = std::max(m_stride, band.cols() + 2 * m_margin);
    }
    const int64_t cells = int64_t(rows) * m_stride + int64_t(4) * vectorSlack;
    if (cells * (m_planes + 1) > std::numeric_limits<int>::max() / 4)
        throw Error(Text("C1 has too many cells for S2. Lower input.size, or raise c1.pool_size."));
    m_planeStride = int(cells);
    m_planar.resize(size_t(m_planeStride) * (m_planes + 1), 0.0F);
    m_interleaved.resize(size_t(m_planeStride) * m_planes, 0.0F);
    for (int band = 0; band < int(c1.size()); ++band)
        paint(band, metric);
}

void Canvas::paint(int band, Metric metric)
{
    const auto [rows, cols] = m_known[band];
    for (int y = rows.begin; y < rows.end; ++y) {
        const size_t start = windowAt({band, y, cols.begin});
        float* energy = &m_planar[size_t(m_planes) * m_planeStride + start];
        for (int plane = 0; plane < m_planes; ++plane) {
            const std::span values(m_bands[band].row(plane, y) + cols.begin, cols.size());
            std::ranges::copy(values, &m_planar[size_t(plane) * m_planeStride + start]);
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
    const int before = overhang(side, border);
    const auto allowed = [&](Span known, int count) {
        if (border == MatchBorder::Overhang && known.size() == count)
            return Span{-before, count - before};
        return Span{known.begin, known.end - side + 1};
    };
    return {allowed(m_known[band].first, m_bands[band].rows()), allowed(m_known[band].second, m_bands[band].cols())};
}

std::vector<int> Canvas::windows(int side, const S2Settings& settings, int64_t seed) const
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
