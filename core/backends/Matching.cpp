#include "core/backends/Matching.h"

#include "core/backends/Competition.h"
#include "core/backends/DistanceMapper.h"
#include "core/base/Parallel.h"
#include "core/base/Stopwatch.h"
#include "core/base/Text.h"
#include "core/search/PreparedSet.h"

namespace hmax {

Matching::Matching(std::shared_ptr<const Matcher> matcher, StoredMaps afferents, Retina retina)
    : m_matcher(std::move(matcher)), m_afferents(std::move(afferents)), m_retina(retina)
{
}

std::shared_ptr<const Matches> Matching::best(const SearchScope& scope, const Job& job) const
{
    std::unique_lock lock(m_mutex);
    for (const auto& [searched, matches] : m_found) {
        if (searched == scope)
            return matches;
    }
    lock.unlock();
    if (scope.limited && !m_matcher->dictionary().originOf(0))
        throw Error(Text("c2.limited needs to know where each prototype was cut, and this dictionary does not say."));
    const Stopwatch watch;
    const std::shared_ptr<const Competition> contest = competition(job);
    auto matches =
        std::make_shared<Matches>(contest ? contest->best(scope) : m_matcher->best(m_afferents, m_retina, scope, job));
    matches->milliseconds = watch.milliseconds();
    lock.lock();
    m_found.emplace_back(scope, matches);
    return matches;
}

std::shared_ptr<const Competition> Matching::competition(const Job& job) const
{
    std::unique_lock lock(m_mutex);
    if (m_competition || m_matcher->settings().winners == 0)
        return m_competition;
    lock.unlock();
    auto contest = std::make_shared<const Competition>(*m_matcher, *m_afferents, m_retina, job);
    lock.lock();
    return m_competition = std::move(contest);
}

int Matching::tapsPerPrototype() const
{
    return m_matcher->set(0).prototypes.length();
}

SearchSpace Matching::spaceForMaps() const
{
    return {*m_matcher, *m_afferents, m_retina, Canvas::Use::Sweeps};
}

std::vector<Maps> Matching::distanceMaps(std::span<const int> units, const SearchScope& scope) const
{
    std::vector<Maps> maps(units.size());
    if (const std::shared_ptr<const Competition> contest = competition({})) {
        for (size_t i = 0; i < units.size(); ++i)
            contest->fillMaps(units[i], 1, maps[i]);
        return maps;
    }
    const SearchSpace space = spaceForMaps();
    parallelFor(int(units.size()), {}, [&](int i) {
        const auto [set, index] = m_matcher->dictionary().locate(units[i]);
        maps[i] = std::move(DistanceMapper(space, set, scope).mapsOf(index));
    });
    return maps;
}

std::vector<Maps> Matching::responseMaps(std::span<const int> units) const
{
    std::vector<Maps> all = distanceMaps(units);
    for (Maps& maps : all) {
        for (Stack& band : maps)
            std::ranges::transform(band.values(), band.values().begin(), [](float d) { return std::exp(-d); });
    }
    return all;
}

void Matching::visitLogResponses(const MapsVisitor& visit, const Job& job) const
{
    constexpr int unitsPerTask = 64;
    if (const std::shared_ptr<const Competition> contest = competition(job)) {
        parallelFor(m_matcher->dictionary().count(), job, [&](int unit) {
            thread_local Maps maps;
            contest->fillMaps(unit, -1, maps);
            visit(unit, maps);
        });
        return;
    }
    const SearchSpace space = spaceForMaps();
    const std::vector<PrototypeSet>& sets = m_matcher->dictionary().sets;
    int firstUnit = 0;
    for (int set = 0; set < int(sets.size()); ++set) {
        const int count = sets[set].count();
        parallelFor(divideUp(count, unitsPerTask), job, [&](int task) {
            DistanceMapper mapper(space, set, {});
            for (int index = task * unitsPerTask; index < std::min((task + 1) * unitsPerTask, count); ++index)
                visit(firstUnit + index, mapper.mapsOf(index, -1));
        });
        firstUnit += count;
    }
}

} // namespace hmax
