#include "core/backends/Competition.h"

#include "core/backends/DistanceMapper.h"
#include "core/base/Parallel.h"
#include "core/search/PreparedSet.h"
#include "core/search/Regions.h"

#include <cmath>

namespace hmax {

Competition::Competition(const Matcher& matcher, const Maps& maps, Retina retina, const Job& job)
    : m_space(matcher, maps, retina, Canvas::Use::Sweeps)
{
    for (int set = 0; set < int(matcher.dictionary().sets.size()); ++set)
        m_sizes.push_back(compete(set, job));
}

Competition::OfSize Competition::compete(int set, const Job& job) const
{
    constexpr size_t windowsPerTask = CosineSet::mostWindows / 2;
    const MatchSettings& settings = m_space.matcher().settings();
    const PreparedSet& prepared = m_space.matcher().set(set);
    const std::span<const int> windows = m_space.windows(set);
    const size_t each = std::min(settings.winners, prepared.prototypes.count());
    std::vector<Winner> winners(windows.size() * each);
    std::vector<float> strengths(windows.size());
    parallelFor(divideUp(int(windows.size()), windowsPerTask), job, [&](int task) {
        const size_t first = task * windowsPerTask;
        const size_t count = std::min(windowsPerTask, windows.size() - first);
        prepared.cosines->findWinners(m_space.canvas(), windows.subspan(first, count),
                                      std::span(winners).subspan(first * each, count * each),
                                      std::span(strengths).subspan(first, count));
    });

    OfSize size{.responses = std::vector<std::vector<Response>>(prepared.prototypes.count())};
    const int side = prepared.prototypes.side;
    const int before = overhang(side, settings.border);
    for (const Stack& band : m_space.canvas().bands()) {
        const Grid grid = windowGrid({band.y(), band.x()}, side, settings.border);
        size.silence.emplace_back(1, grid.y, grid.x, unknown);
    }
    for (int window = 0; window < int(windows.size()); ++window) {
        const WindowPlace place = size.places.emplace_back(m_space.canvas().placeOf(windows[window]));
        size.silence[place.band].at(0, place.top + before, place.left + before) = 1;
        const auto own = std::span(winners).subspan(window * each, each);
        const auto lagOf = [&](Winner winner) { return float(settings.sharpness) * (own[0].cosine - winner.cosine); };
        float total = 0;
        for (const Winner winner : own)
            total += std::exp(-lagOf(winner));
        const float ofNearest = std::log(total / strengths[window]);
        for (const Winner winner : own) {
            if (const float distance = ofNearest + lagOf(winner); distance < silent)
                size.responses[winner.prototype].push_back({window, distance});
        }
    }
    return size;
}

Matches Competition::best(const SearchScope& scope) const
{
    const size_t prototypes = m_space.matcher().dictionary().count();
    const size_t coarserRegions = scope.regionCount() - scope.regionGrid() * scope.regionGrid();
    Matches matches{std::vector<Match>(prototypes * scope.regionCount())};
    Match* first = &matches.units[prototypes * coarserRegions];
    for (int set = 0; set < int(m_sizes.size()); ++set) {
        const OfSize& size = m_sizes[set];
        const PreparedSet& prepared = m_space.matcher().set(set);
        const std::vector<int>& windows = m_space.windows(set);
        std::vector<Match*> regionOf(windows.size());
        Match* region = first;
        for (const std::vector<int>& inside :
             windowsByRegion(m_space.canvas(), windows, prepared.prototypes.side, scope.regionGrid(),
                             m_space.retina().height, m_space.retina().width)) {
            for (const int window : inside)
                regionOf[std::ranges::lower_bound(windows, window) - windows.begin()] = region;
            if (!inside.empty())
                std::fill_n(region, size.responses.size(), Match{silent, m_space.canvas().placeOf(inside.front())});
            region += prototypes;
        }
        for (size_t prototype = 0; prototype < size.responses.size(); ++prototype) {
            for (const Response response : size.responses[prototype]) {
                if (Match& match = regionOf[response.window][prototype]; response.distance < match.distance)
                    match = {response.distance, size.places[response.window]};
            }
        }
        first += size.responses.size();
        matches.operations += std::ssize(windows) * prepared.cosines->multipliesPerWindow();
    }
    matches.denseOperations = matches.operations;
    poolRegions(matches.units, scope.regionGrid());
    return matches;
}

void Competition::fillMaps(int unit, float factor, Maps& maps) const
{
    const Dictionary& dictionary = m_space.matcher().dictionary();
    const auto [set, index] = dictionary.locate(unit);
    const OfSize& size = m_sizes[set];
    maps = size.silence;
    for (Stack& band : maps) {
        for (float& value : band.values())
            value *= factor * silent;
    }
    const int before = overhang(dictionary.sets[set].side, m_space.matcher().settings().border);
    for (const Response response : size.responses[index]) {
        const WindowPlace place = size.places[response.window];
        maps[place.band].at(0, place.top + before, place.left + before) = factor * response.distance;
    }
}

} // namespace hmax
