#include "core/backends/DistanceMapper.h"

#include "core/search/PreparedSet.h"

namespace hmax {

Grid windowGrid(const Grid& cells, int side, MatchBorder border)
{
    const auto places = [&](const Axis& axis) {
        const int count = border == MatchBorder::Valid ? std::max(0, axis.count - side + 1) : axis.count;
        return Axis{count, axis.centre((side - 1) / 2.0 - overhang(side, border)), axis.spacing};
    };
    return {places(cells.y), places(cells.x)};
}

DistanceMapper::DistanceMapper(const SearchSpace& space, int set, const SearchScope& scope, Span bands)
    : m_space(space), m_set(set), m_scope(scope),
      m_sweep(space.canvas(), space.matcher().set(set).prototypes.side, space.matcher().settings().metric)
{
    const auto firstOf = [&](int band) {
        const auto liesBefore = [&](int window) { return space.canvas().placeOf(window).band < band; };
        return std::ranges::partition_point(space.windows(set), liesBefore);
    };
    if (!scope.limited)
        useWindows({firstOf(bands.begin), firstOf(std::max(bands.begin, bands.end))});
}

void DistanceMapper::useWindows(std::vector<int> windows)
{
    const int side = m_space.matcher().set(m_set).prototypes.side;
    const MatchBorder border = m_space.matcher().settings().border;
    m_maps.clear();
    for (const Stack& band : m_space.canvas().bands()) {
        const Grid grid = windowGrid({band.y(), band.x()}, side, border);
        m_maps.emplace_back(1, grid.y, grid.x, unknown);
    }
    m_windows = std::move(windows);
    m_sweep.setWindows(m_windows);
    m_runs.clear();
    const int before = overhang(side, border);
    for (size_t i = 0; i < m_windows.size(); ++i) {
        // A margin lies between the rows, unless the side is 1.
        if (i == 0 || m_windows[i] != m_windows[i - 1] + 1 || side == 1) {
            const WindowPlace place = m_space.canvas().placeOf(m_windows[i]);
            m_runs.push_back({&m_maps[place.band].at(0, place.top + before, place.left + before), 0});
        }
        ++m_runs.back().count;
    }
}

Maps& DistanceMapper::mapsOf(int index, float factor)
{
    const PreparedSet& set = m_space.matcher().set(m_set);
    if (m_scope.limited)
        useWindows(m_space.windowsNearOrigin({m_set, index}, m_scope));
    std::span<const float> sums;
    if (set.cosines) {
        m_spare = set.cosines->distances(m_space.canvas(), m_windows, index);
        sums = m_spare;
    } else {
        m_sweep.setPrototype(set.prototypes, index);
        sums = m_space.matcher().sums(m_sweep, m_spare);
    }
    const float lost = set.lost[index];
    const float gain = factor * set.gains[index];
    const float* next = sums.data();
    for (const Run run : m_runs) {
        std::transform(next, next + run.count, run.cells, [=](float sum) { return (sum + lost) * gain; });
        next += run.count;
    }
    return m_maps;
}

} // namespace hmax
