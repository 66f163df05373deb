#include "core/backends/Pooling.h"

#include "core/base/Parallel.h"
#include "core/kernels/Pooling.h"

#include <algorithm>

namespace hmax {
namespace {

/// The centres of windows of `pool` pixels that overlap by half.
Axis windowCentres(const Axis& pixels, Pooling pooling, int pool, int filterSize)
{
    const int step = pool / 2;
    const int supported = pixels.count - filterSize + 1;
    const double spacing = step * pixels.spacing;
    const double middle = (pool - 1) / 2.0;
    switch (pooling) {
    case Pooling::Blocks: {
        const int firstSupported = filterSize / 2;
        return {std::max(0, supported / step - 1), pixels.centre(firstSupported + middle), spacing};
    }
    case Pooling::Retinal: return Axis::centred(supported < pool ? 0 : 2 * ((supported - pool) / pool) + 1, spacing);
    case Pooling::Clipped: break;
    }
    return {divideUp(pixels.count, step), pixels.centre(middle), spacing};
}

void poolPlane(const Maps& s1, const Band& band, int plane, Stack& pooled)
{
    constexpr float nothingKnown = -1;
    std::ranges::fill(pooled.plane(plane), nothingKnown);
    bool padded = false;
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale) {
        const Stack& maps = s1[scale];
        padded = padded || size_t(maps.knownRows().size()) * maps.knownCols().size() < maps.cells();
        std::vector<Span> columns(band.x.count);
        for (int x = 0; x < band.x.count; ++x)
            columns[x] = maps.x().within(band.x.centre(x), band.radius);
        Buffer<float> scratch(size_t(maps.cols()) + vectorSlack, 0.0F);
        for (int y = 0; y < band.y.count; ++y)
            kernels::poolMaximum(maps, plane, maps.y().within(band.y.centre(y), band.radius), columns, scratch.data(),
                                 pooled.row(plane, y));
    }
    std::ranges::replace(pooled.plane(plane), nothingKnown, padded ? unknown : 0.0F);
}

void averagePlane(const Maps& s1, const Band& band, int plane, Stack& pooled)
{
    for (int y = 0; y < band.y.count; ++y) {
        for (int x = 0; x < band.x.count; ++x) {
            double sum = 0;
            int count = 0;
            forEachPooledCell(s1, band, plane, y, x, [&](int, int, int, float value) {
                sum += value;
                ++count;
            });
            if (count > 0)
                pooled.at(plane, y, x) = float(sum / count);
        }
    }
}

} // namespace

std::vector<Band> layOutBands(std::span<const LevelGrid> levels, std::span<const int> filterSizes,
                              const PoolSettings& settings)
{
    const bool pyramid = levels.size() > 1;
    const int scaleCount = int(levels.size() * filterSizes.size());
    std::vector<Band> bands;
    for (int first = 0; first < (pyramid ? scaleCount - 1 : scaleCount); first += pyramid ? 1 : 2) {
        const Span scales{first, std::min(first + 2, scaleCount)};
        const LevelGrid& level = levels[pyramid ? first : 0];
        const int filterSize = filterSizes[pyramid ? 0 : scales.end - 1];
        const int pool = settings.poolSize + settings.poolGrowth * int(bands.size());
        bands.push_back({scales, windowCentres(level.y, settings.pooling, pool, filterSize),
                         windowCentres(level.x, settings.pooling, pool, filterSize), pool * level.x.spacing / 2});
    }
    return bands;
}

std::vector<Band> layOutBands(const Maps& input, std::span<const int> filterSizes, const PoolSettings& settings)
{
    std::vector<LevelGrid> levels;
    for (const Stack& level : input)
        levels.push_back({level.y(), level.x()});
    return layOutBands(levels, filterSizes, settings);
}

Maps computeC1(const Maps& s1, std::span<const Band> bands, const PoolSettings& settings, const Job& job)
{
    const int planes = s1.front().planes();
    Maps c1;
    for (const Band& band : bands)
        c1.emplace_back(planes, band.y, band.x);
    parallelFor(int(bands.size()) * planes, job, [&](int task) {
        const int plane = task % planes;
        Stack& pooled = c1[task / planes];
        poolPlane(s1, bands[task / planes], plane, pooled);
        if (settings.operation == PoolOperation::Mean)
            averagePlane(s1, bands[task / planes], plane, pooled);
        if (settings.power != 1) {
            for (float& value : pooled.plane(plane))
                value = std::pow(value, float(settings.power));
        }
    });
    if (settings.inhibition > 0) {
        for (Stack& band : c1)
            kernels::inhibit(band, float(settings.inhibition));
    }
    return c1;
}

} // namespace hmax
