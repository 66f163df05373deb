#include "core/gpu/DeviceMaps.h"
#include "core/gpu/Layers.h"

#include <bit>

namespace hmax::gpu {
namespace {

constexpr int groupSide = 16;

/// Appends the span of cells below that each of `own` pools. Returns those of `own` that reach a known one.
Span addWindows(std::vector<Span>& windows, const Axis& own, double radius, const Axis& below, Span known)
{
    Span reaching{own.count, 0};
    for (int cell = 0; cell < own.count; ++cell) {
        const Span window = windows.emplace_back(below.within(own.centre(cell), radius));
        if (std::max(window.begin, known.begin) < std::min(window.end, known.end))
            reaching = {std::min(reaching.begin, cell), cell + 1};
    }
    return reaching;
}

} // namespace

StoredMaps pool(Gpu& gpu, const StoredMaps& from, std::span<const Band> bands, const PoolSettings& settings)
{
    const Resident below = resident(gpu, from);
    Resident maps{std::make_shared<Work>(gpu, below.work), below.planes};
    Maps outline;
    std::vector<Span> windows;
    std::vector<Command> commands;
    for (const Band& band : bands) {
        const auto scales = std::span(below.scales).subspan(band.scales.begin, band.scales.size());
        const float nothing = std::ranges::any_of(scales, &Resident::Scale::isPadded) ? unknown : 0;
        const int firstWindow = int(windows.size());
        Stack& known = outline.emplace_back(1, band.y, band.x, nothing);
        for (const Resident::Scale& scale : scales) {
            const Span rows = addWindows(windows, band.y, band.radius, scale.grid.y, scale.knownRows);
            const Span cols = addWindows(windows, band.x, band.radius, scale.grid.x, scale.knownCols);
            for (int y = rows.begin; y < rows.end && cols.size() > 0; ++y)
                std::fill_n(known.row(0, y) + cols.begin, cols.size(), 0.0F);
        }
        Resident::Scale& own =
            maps.scales.emplace_back(Resident::Scale{{band.y, band.x}, known.knownRows(), known.knownCols()});
        own.block = gpu.allocate(maps.bytesOf(own), Place::Device);
        commands.push_back(
            {.shader = Shader::Pool,
             .blocks = {scales.front().block, scales.back().block, nullptr, own.block},
             .constants = {band.y.count, band.x.count, int(scales.size()), firstWindow, scales.front().grid.y.count,
                           scales.front().grid.x.count, scales.back().grid.y.count, scales.back().grid.x.count,
                           int(settings.operation == PoolOperation::Mean), std::bit_cast<int>(float(settings.power)),
                           std::bit_cast<int>(nothing)},
             .groups = {divideUp(band.x.count, groupSide), divideUp(band.y.count, groupSide), maps.planes}});
    }

    const Block table = maps.work->upload(windows);
    maps.work->wait();
    for (Command& command : commands) {
        command.blocks[2] = table;
        maps.work->add(std::move(command));
    }
    inhibit(maps, settings.inhibition);
    const bool isPadded = std::ranges::any_of(below.scales, &Resident::Scale::isPadded);
    if (!isPadded || below.fillsSpans)
        maps.outline = std::make_shared<const Maps>(std::move(outline));
    return stored(std::move(maps));
}

} // namespace hmax::gpu
