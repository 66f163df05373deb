#include "core/backends/Pooling.h"

#include "core/backends/Matching.h"
#include "core/backends/SpikePooling.h"
#include "core/base/Parallel.h"
#include "core/kernels/Pooling.h"

#include <algorithm>

namespace hmax {
namespace {

constexpr float nothingKnown = -INFINITY;

/// The most windows that lie symmetrically about the middle of the cells, with their edges between cells.
int centredCount(int cells, int side, int step)
{
    const int odd = cells < side ? 0 : 2 * ((cells - side) / (2 * step)) + 1;
    const int even = cells < side + step ? 0 : 2 * ((cells - side - step) / (2 * step)) + 2;
    if ((cells - side) % 2 != 0)
        return even;
    return step % 2 == 1 ? odd : std::max(odd, even);
}

/// The centres of windows of `side` cells. A filter of `filterSide` left a rim of those cells without a response.
Axis windowCentres(const Axis& cells, const PoolSettings& settings, int side, int filterSide)
{
    const int step = settings.step > 0 ? settings.step : side / 2;
    const int supported = cells.count - filterSide + 1;
    const double spacing = step * cells.spacing;
    const double middle = (side - 1) / 2.0;
    const auto centred = [&](int count) {
        const double centre = cells.centre((cells.count - 1) / 2.0);
        return Axis{count, centre + Axis::centred(count, spacing).first, spacing};
    };
    switch (settings.pooling) {
    case Pooling::Blocks: {
        const int firstSupported = filterSide / 2;
        const int count = supported < side ? 0 : (supported - side) / step + 1;
        return {count, cells.centre(firstSupported + middle), spacing};
    }
    case Pooling::Retinal: return centred(supported < side ? 0 : 2 * ((supported - side) / (2 * step)) + 1);
    case Pooling::Centred: return centred(centredCount(supported, side, step));
    case Pooling::Clipped: break;
    }
    return {divideUp(cells.count, step), cells.centre(middle), spacing};
}

/// The rows and columns of each scale that a band's cells pool.
class BandWindows {
public:
    BandWindows(const Band& band, std::span<const Grid> scales) : m_firstScale(band.scales.begin)
    {
        for (const Grid& grid : scales.subspan(band.scales.begin, band.scales.size())) {
            Windows& windows = m_scales.emplace_back();
            for (int y = 0; y < band.y.count; ++y)
                windows.rows.push_back(grid.y.within(band.y.centre(y), band.radius));
            for (int x = 0; x < band.x.count; ++x)
                windows.cols.push_back(grid.x.within(band.x.centre(x), band.radius));
        }
    }

    /// A window with no known cell gets `nothingKnown`.
    void takeMaxima(const Maps& from, int fromPlane, Stack& pooled, int plane) const
    {
        std::ranges::fill(pooled.plane(plane), nothingKnown);
        thread_local Buffer<float> scratch;
        for (size_t i = 0; i < m_scales.size(); ++i) {
            const Stack& maps = from[m_firstScale + i];
            scratch.resize(std::max(scratch.size(), size_t(maps.cols()) + vectorSlack), 0.0F);
            for (int y = 0; y < pooled.rows(); ++y)
                kernels::poolMaximum(maps, fromPlane, m_scales[i].rows[y], m_scales[i].cols, scratch.data(),
                                     pooled.row(plane, y));
        }
    }

    /// Likewise.
    void takeMeans(const Maps& from, int fromPlane, Stack& pooled, int plane) const
    {
        std::vector<float> sums;
        std::vector<float> counts;
        std::vector<float> columnSums;
        std::vector<float> columnCounts;
        for (int y = 0; y < pooled.rows(); ++y) {
            sums.assign(pooled.cols(), 0);
            counts.assign(pooled.cols(), 0);
            for (size_t i = 0; i < m_scales.size(); ++i) {
                const Stack& maps = from[m_firstScale + i];
                columnSums.assign(maps.cols(), 0);
                columnCounts.assign(maps.cols(), 0);
                for (int row = m_scales[i].rows[y].begin; row < m_scales[i].rows[y].end; ++row)
                    addKnown(maps.row(fromPlane, row), columnSums, columnCounts);
                for (int x = 0; x < pooled.cols(); ++x) {
                    for (int column = m_scales[i].cols[x].begin; column < m_scales[i].cols[x].end; ++column) {
                        sums[x] += columnSums[column];
                        counts[x] += columnCounts[column];
                    }
                }
            }
            for (int x = 0; x < pooled.cols(); ++x)
                pooled.at(plane, y, x) = counts[x] > 0 ? sums[x] / counts[x] : nothingKnown;
        }
    }

private:
    static void addKnown(const float* values, std::span<float> sums, std::span<float> counts)
    {
        for (size_t x = 0; x < sums.size(); ++x) {
            const bool known = !std::isnan(values[x]);
            sums[x] += known ? values[x] : 0;
            counts[x] += known ? 1 : 0;
        }
    }

    struct Windows {
        std::vector<Span> rows;
        std::vector<Span> cols;
    };

    int m_firstScale;
    std::vector<Windows> m_scales;
};

/// Fills the maps of a pool, one plane of one band at a time.
class Pooler {
public:
    Pooler(std::span<const Grid> scales, int planes, std::span<const Band> bands, const PoolSettings& settings,
           const SpikePooling* spikes, const Job& job)
        : m_bands(bands), m_settings(settings), m_spikes(spikes), m_job(job)
    {
        for (const Band& band : bands) {
            m_windows.emplace_back(band, scales);
            m_pooled.emplace_back(planes, band.y, band.x);
        }
    }

    std::span<float> pool(const Maps& from, int fromPlane, size_t band, int plane)
    {
        if (m_spikes)
            m_spikes->pool(from, fromPlane, m_bands[band], m_pooled[band], plane, m_job);
        else if (m_settings.operation == PoolOperation::Mean)
            m_windows[band].takeMeans(from, fromPlane, m_pooled[band], plane);
        else
            m_windows[band].takeMaxima(from, fromPlane, m_pooled[band], plane);
        return m_pooled[band].plane(plane);
    }

    void applyPower(std::span<float> values) const
    {
        if (m_settings.power == 1)
            return;
        if (m_settings.power == 0.5)
            return kernels::takeRoots(values);
        for (float& value : values)
            value = std::pow(value, float(m_settings.power));
    }

    Maps inhibited()
    {
        if (m_settings.inhibition > 0) {
            for (Stack& band : m_pooled)
                kernels::inhibit(band, float(m_settings.inhibition));
        }
        return std::move(m_pooled);
    }

private:
    std::span<const Band> m_bands;
    const PoolSettings& m_settings;
    const SpikePooling* m_spikes;
    const Job& m_job;
    std::vector<BandWindows> m_windows;
    Maps m_pooled;
};

bool isPadded(const Stack& maps)
{
    return size_t(maps.knownRows().size()) * maps.knownCols().size() < maps.cells();
}

} // namespace

std::vector<Band> layOutBands(const Shape& from, const PoolSettings& settings)
{
    const int scaleCount = int(from.scales.size());
    const bool overlapping = from.pyramid && scaleCount > 1;
    const int together = settings.acrossScales ? 2 : 1;
    const int bandCount = overlapping ? scaleCount + 1 - together : divideUp(scaleCount, together);
    std::vector<Band> bands;
    for (int band = 0; band < bandCount; ++band) {
        const int first = overlapping ? band : together * band;
        const Span scales{first, std::min(first + together, scaleCount)};
        const Grid& cells = from.scales[first].filtered;
        const int filterSide = from.scales[scales.end - 1].filterSide;
        const int side = settings.poolSize + settings.poolGrowth * band;
        bands.push_back({.scales = scales,
                         .y = windowCentres(cells.y, settings, side, filterSide),
                         .x = windowCentres(cells.x, settings, side, filterSide),
                         .radius = side * cells.x.spacing / 2});
    }
    return bands;
}

Maps poolMaps(const Maps& from, std::span<const Band> bands, const PoolSettings& settings, const Job& job,
              const SpikePooling* spikes)
{
    std::vector<Grid> scales;
    for (const Stack& maps : from)
        scales.push_back({maps.y(), maps.x()});
    const int planes = from.front().planes();
    Pooler pooler(scales, planes, bands, settings, spikes, job);
    parallelFor(int(bands.size()) * planes, job, [&](int task) {
        const int band = task / planes;
        const int plane = task % planes;
        const std::span<float> values = pooler.pool(from, plane, band, plane);
        const Span own = bands[band].scales;
        const bool padded = std::ranges::any_of(std::span(from).subspan(own.begin, own.size()), isPadded);
        std::ranges::replace(values, nothingKnown, padded ? unknown : 0.0F);
        pooler.applyPower(values);
    });
    return pooler.inhibited();
}

Maps poolMatches(const Matching& matching, const Shape& from, std::span<const Band> bands, const PoolSettings& settings,
                 const Job& job)
{
    std::vector<Grid> scales;
    scales.reserve(from.scales.size());
    for (const Scale& scale : from.scales)
        scales.push_back(scale.grid);
    Pooler pooler(scales, from.planes, bands, settings, nullptr, job);
    // The maximum commutes with the exponential, which then has far fewer cells to do.
    const bool maximum = settings.operation == PoolOperation::Maximum;
    const auto poolUnit = [&](int unit, Maps& logResponses) {
        if (!maximum) {
            for (Stack& maps : logResponses)
                kernels::exponentiate(maps.values());
        }
        for (size_t band = 0; band < bands.size(); ++band) {
            const std::span<float> values = pooler.pool(logResponses, 0, band, unit);
            std::ranges::replace(values, nothingKnown, unknown);
            if (maximum)
                kernels::exponentiate(values);
            pooler.applyPower(values);
        }
    };
    matching.visitLogResponses(poolUnit, job);
    return pooler.inhibited();
}

} // namespace hmax
