#include "core/gpu/DeviceMaps.h"
#include "core/gpu/Layers.h"

#include <bit>
#include <numeric>

namespace hmax::gpu {
namespace {

constexpr int planesAtOnce = 4;
constexpr int groupSide = 16;

/// Every method is applied as the dense kernel that it amounts to.
class GpuFiltering : public Filtering {
public:
    using Filtering::Filtering;

    StoredMaps run(const StoredMaps& input, FilterBorder border, double inhibition, const Job& job,
                   size_t mostSizes) const override
    {
        Gpu* gpu = Gpu::current();
        if (!gpu)
            return Filtering::run(input, border, inhibition, job, mostSizes);
        checkMemory(*input);
        const Resident levels = resident(*gpu, input);
        Resident maps{
            .work = std::make_shared<Work>(*gpu, levels.work), .planes = bank().orientations, .fillsSpans = true};
        for (const Resident::Scale& level : levels.scales) {
            int firstTap = 0;
            for (const int size : std::span(bank().sizes).first(std::min(bank().sizes.size(), mostSizes))) {
                addScale(maps, level, size, border, firstTap);
                firstTap += planeGroups() * (size * size + 1);
            }
        }
        inhibit(maps, inhibition);
        return stored(std::move(maps));
    }

private:
    int planeGroups() const { return divideUp(bank().orientations, planesAtOnce); }

    /// (size, group of planes, tap and then the sum of the taps, plane)
    std::vector<float> taps() const
    {
        std::vector<float> all;
        for (int s = 0; s < int(bank().sizes.size()); ++s) {
            const size_t area = size_t(bank().sizes[s]) * bank().sizes[s];
            const size_t first = all.size();
            all.resize(first + (area + 1) * planeGroups() * planesAtOnce);
            for (int plane = 0; plane < bank().orientations; ++plane) {
                const std::vector<double>& kernel = bank().at(s, plane).taps;
                float* own = &all[first + plane / planesAtOnce * (area + 1) * planesAtOnce + plane % planesAtOnce];
                for (size_t tap = 0; tap < area; ++tap)
                    own[tap * planesAtOnce] = float(kernel[tap]);
                own[area * planesAtOnce] = float(std::accumulate(kernel.begin(), kernel.end(), 0.0));
            }
        }
        return all;
    }

    void addScale(Resident& maps, const Resident::Scale& level, int size, FilterBorder border, int firstTap) const
    {
        Gpu& gpu = maps.work->gpu();
        const int shift = border == FilterBorder::Valid ? size / 2 : 0;
        const Span rows = supportedCells(level.knownRows, size, border);
        const Span cols = supportedCells(level.knownCols, size, border);
        const Grid grid = filteredGrid(level.grid, size, border);
        Resident::Scale scale{grid, {0, grid.y.count}, {0, grid.x.count}};
        if (level.isPadded())
            scale = {grid, rows, cols};
        scale.block = gpu.allocate(maps.bytesOf(scale), Place::Device);
        maps.scales.push_back(scale);

        const double perRow = double(grid.x.count) * size * size * (planesAtOnce + 1) * planeGroups();
        const int rowsAtOnce = groupSide * int(std::clamp(Gpu::mostOperations / groupSide / (perRow + 1), 1.0, 4096.0));
        for (int top = 0; top < grid.y.count; top += rowsAtOnce) {
            const int count = std::min(rowsAtOnce, grid.y.count - top);
            maps.work->add(
                {.shader = Shader::Filter,
                 .blocks = {level.block, m_taps.get(gpu, [this] { return taps(); }), scale.block},
                 .constants = {level.grid.x.count, grid.y.count, grid.x.count, maps.planes, top, shift, rows.begin,
                               rows.end, cols.begin, cols.end, size, firstTap, int(bank().normalised),
                               std::bit_cast<int>(level.isPadded() ? unknown : 0.0F), std::bit_cast<int>(noiseFloor)},
                 .groups = {divideUp(grid.x.count, groupSide), divideUp(count, groupSide), planeGroups()},
                 .operations = perRow * count});
        }
    }

    Constants m_taps;
};

} // namespace

std::shared_ptr<const Filtering> filtering(FilterBank bank)
{
    return std::make_shared<const GpuFiltering>(std::move(bank));
}

} // namespace hmax::gpu
