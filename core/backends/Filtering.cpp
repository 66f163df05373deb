#include "core/backends/Filtering.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/filters/FilterPlan.h"
#include "core/kernels/Pooling.h"

#include <algorithm>
#include <optional>

namespace hmax {
namespace {

constexpr int rowsPerTask = 16;

using Target = Filtering::Target;

Target makeTarget(Stack& maps, const Stack& level, const PaddedImage& image, int size, int planes, FilterBorder border)
{
    const int shift = border == FilterBorder::Valid ? size / 2 : 0;
    const auto supported = [&](Span known) {
        const Span cells = supportedCells(known, size, border);
        return Span{cells.begin + shift, cells.end + shift};
    };
    const Grid grid = filteredGrid({level.y(), level.x()}, size, border);
    maps = Stack(planes, grid.y, grid.x);
    const bool padded = size_t(image.rows.size()) * image.cols.size() < level.cells();
    return {&maps, supported(image.rows), supported(image.cols), shift, padded ? unknown : 0};
}

/// What a RowsFilter does not write: rows without a response, and the columns of any padding.
void fillUnsupported(const Target& target, Span knownCols, int y)
{
    if (y < target.shift || y - target.shift >= target.maps->rows())
        return;
    const bool computed = target.rows.contains(y) && target.cols.size() > 0;
    if (!computed || knownCols.size() < target.maps->cols() + 2 * target.shift)
        target.fillOutside(y, computed ? target.cols : Span{target.shift, target.shift});
}

void filterRow(const FilterPlan& plan, const FilterBank& bank, const PaddedImage& image,
               std::span<const Target> targets, int y)
{
    const int sizeCount = int(std::ranges::count_if(targets, [&](const Target& t) { return t.rows.contains(y); }));
    if (sizeCount == 0)
        return;
    constexpr int stride = FilterPlan::blockWidth + vectorSlack;
    thread_local Buffer<float> scratch;
    scratch.resize((plan.componentCount + targets.size() + 3) * stride, 0.0F);
    const kernels::Rows components{scratch.data(), stride};
    const kernels::Rows norms{components[plan.componentCount], stride};

    for (int x = image.cols.begin; x < image.cols.end; x += FilterPlan::blockWidth) {
        const int width = std::clamp(targets[0].cols.end - x, 1, FilterPlan::blockWidth);
        plan.respond(image, y, x, width, sizeCount, components);
        if (bank.normalised)
            kernels::inverseWindowNorms(&image.squares[image.index(y, x)], image.stride,
                                        std::span(bank.sizes).first(sizeCount), width, norms[sizeCount], norms);
        for (int s = 0; s < sizeCount && !bank.normalised; ++s)
            std::fill_n(norms[s], width, 1 / float(bank.sizes[s]));
        for (int s = 0; s < sizeCount; ++s) {
            const Target& target = targets[s];
            const int left = std::max(x, target.shift);
            const int right = std::min(x + FilterPlan::blockWidth, image.cols.end - target.shift);
            if (left >= right || target.cols.size() == 0)
                continue;
            const kernels::MagnitudeRows rows{
                .components = {components[0] + left - x, stride},
                .mixes = std::span(plan.mixes).subspan(size_t(s) * bank.orientations, bank.orientations),
                .scale = norms[s] + left - x,
                .floor = Filtering::noiseFloor,
                .first = target.cols.begin - left,
                .end = target.cols.end - left,
                .outside = target.outside};
            float* first = &target.maps->at(0, y - target.shift, left - target.shift);
            kernels::scaledMagnitudes(rows, right - left, {first, ptrdiff_t(target.maps->cells())});
        }
    }
}

std::unique_ptr<FilterPlan> planFor(const FilterBank& bank)
{
    switch (bank.method) {
    case FilterMethod::Separable:
    case FilterMethod::Svd: return separablePlan(bank);
    case FilterMethod::Box: return boxPlan(bank);
    case FilterMethod::Exact: break;
    }
    return foldedPlan(bank);
}

} // namespace

Grid filteredGrid(const Grid& level, int filterSide, FilterBorder border)
{
    const int rim = border == FilterBorder::Valid ? filterSide / 2 : 0;
    const auto cells = [&](const Axis& pixels) {
        return Axis{std::max(0, pixels.count - 2 * rim), pixels.centre(rim), pixels.spacing};
    };
    return {cells(level.y), cells(level.x)};
}

void Filtering::checkMemory(const Maps& input) const
{
    const size_t filters = m_bank.filters.size();
    if (byteSize(input) / sizeof(float) * filters > size_t(limits::s1Values))
        throw Error(Text("At %1 × %2 pixels with %3 filters, S1 would pass its limit of %4 million values. "
                         "Lower input.size, or choose another input.resize.")
                        .arg(input[0].cols())
                        .arg(input[0].rows())
                        .arg(filters)
                        .arg(limits::s1Values / 1'000'000));
}

Span supportedCells(Span known, int filterSide, FilterBorder border)
{
    const int radius = filterSide / 2;
    // Serre's code zeroes one more row and column at the near edge than the filter needs.
    return border == FilterBorder::Valid ? Span{known.begin, known.end - 2 * radius}
                                         : Span{known.begin + radius + 1, known.end - radius};
}

StoredMaps Filtering::run(const StoredMaps& input, FilterBorder border, double inhibition, const Job& job,
                          size_t mostSizes) const
{
    return std::make_shared<const Maps>(apply(*input, border, inhibition, job, mostSizes));
}

void Filtering::Target::fillOutside(int y, Span kept) const
{
    for (int plane = 0; plane < maps->planes(); ++plane) {
        float* cells = maps->row(plane, y - shift);
        std::fill(cells, cells + kept.begin - shift, outside);
        std::fill(cells + kept.end - shift, cells + maps->cols(), outside);
    }
}

Filtering::Filtering(FilterBank bank) : m_bank(std::move(bank)), m_plan(planFor(m_bank)) {}

Filtering::RowsFilter Filtering::prepare(const Stack& /*level*/, const PaddedImage& image) const
{
    return [this, &image](std::span<const Target> targets, Span rows) {
        for (int y = rows.begin; y < rows.end; ++y)
            filterRow(*m_plan, m_bank, image, targets, y);
    };
}

int Filtering::multipliesPerPixel() const
{
    return m_plan->multipliesPerPixel;
}

Maps Filtering::apply(const Maps& input, FilterBorder border, double inhibition, const Job& job, size_t mostSizes) const
{
    checkMemory(input);
    const size_t sizeCount = std::min(m_bank.sizes.size(), mostSizes);
    Maps maps(input.size() * sizeCount);
    std::vector<Target> targets(maps.size());
    std::vector<std::optional<PaddedImage>> images(input.size());
    std::vector<RowsFilter> filters(input.size());
    parallelFor(int(input.size()), job, [&](int level) {
        PaddedImage& image = images[level].emplace(input[level], m_bank.sizes.back());
        m_plan->prepare(image);
        filters[level] = prepare(input[level], image);
        for (size_t s = 0, i = level * sizeCount; s < sizeCount; ++s, ++i)
            targets[i] = makeTarget(maps[i], input[level], image, m_bank.sizes[s], m_bank.orientations, border);
    });

    std::vector<std::pair<size_t, int>> tasks;
    for (size_t level = 0; level < input.size(); ++level) {
        for (int y = 0; y < input[level].rows(); y += rowsPerTask)
            tasks.emplace_back(level, y);
    }
    parallelFor(int(tasks.size()), job, [&](int task) {
        const auto [level, first] = tasks[task];
        const PaddedImage& image = *images[level];
        const auto levelTargets = std::span(targets).subspan(level * sizeCount, sizeCount);
        for (int y = first; y < first + rowsPerTask; ++y) {
            for (const Target& target : levelTargets)
                fillUnsupported(target, image.cols, y);
        }
        filters[level](levelTargets, {first, first + rowsPerTask});
    });
    if (inhibition > 0)
        parallelFor(int(maps.size()), job, [&](int i) { kernels::inhibit(maps[i], float(inhibition)); });
    return maps;
}

} // namespace hmax
