#include "core/backends/BestMatches.h"

#include "core/backends/SearchSpace.h"
#include "core/base/Parallel.h"
#include "core/search/PreparedSet.h"
#include "core/search/PrunedSearch.h"
#include "core/search/Regions.h"
#include "core/search/Sweep.h"

#include <algorithm>

namespace hmax {
namespace {

using Tasks = std::vector<std::function<void()>>;

constexpr int prototypesPerTask = 64;

/// The windows of one size whose centres lie in one cell of the finest grid, and the best of them for each prototype.
struct Region {
    std::vector<int> windows;
    std::vector<Nearest> nearest;
};

struct Effort {
    std::atomic<int64_t> spent = 0;
    std::atomic<int64_t> dense = 0;
};

/// The search for the prototypes of one size, as tasks that may run on any threads.
class SetSearch {
public:
    SetSearch(const SearchSpace& space, int set, const SearchScope& scope, Effort& effort)
        : m_space(space), m_canvas(space.canvas()), m_settings(space.matcher().settings()), m_setIndex(set),
          m_set(space.matcher().set(set)), m_index(m_set.index && !scope.limited ? &*m_set.index : nullptr),
          m_scope(scope), m_effort(effort)
    {
        const Retina retina = space.retina();
        for (std::vector<int>& windows : windowsByRegion(m_canvas, space.windows(set), m_set.prototypes.side,
                                                         scope.regionGrid(), retina.height, retina.width))
            m_regions.push_back({std::move(windows), std::vector<Nearest>(m_set.prototypes.count())});
        if (m_index && m_index->bytes)
            m_bytes = std::make_unique<ByteBound>(m_canvas, *m_index->bytes);
    }

    Tasks searches()
    {
        Tasks tasks;
        for (Region& region : m_regions) {
            if (m_index)
                addIndexed(region, tasks);
            else if (m_set.cosines)
                addCosines(region, tasks);
            else
                forChunksOfPrototypes(tasks, [this, &region](Span prototypes) { sweep(prototypes, region); });
        }
        return tasks;
    }

    /// Once those are done. `first` is this size's first match in the first region, and regions lie `stride` apart.
    void addCollecting(Match* first, size_t stride, Tasks& tasks) const
    {
        for (size_t region = 0; region < m_regions.size(); ++region) {
            forChunksOfPrototypes(
                tasks, [=, this](Span entries) { collect(entries, m_regions[region], first + region * stride); });
        }
    }

private:
    template <class Work>
    void forChunksOfPrototypes(Tasks& tasks, const Work& work) const
    {
        const int count = m_set.prototypes.count();
        for (int first = 0; first < count; first += prototypesPerTask)
            tasks.emplace_back([=] { work({first, std::min(first + prototypesPerTask, count)}); });
    }

    void addIndexed(Region& region, Tasks& tasks)
    {
        const auto windowCount = int64_t(region.windows.size());
        m_effort.spent += windowCount * m_index->summary.multiplies();
        m_effort.dense += windowCount * int64_t(m_set.prototypes.values.size());
        for (std::vector<WindowRun>& runs : dealIntoBatches(region.windows, m_canvas.stride())) {
            tasks.emplace_back([this, &region, runs = std::move(runs)] {
                thread_local Batch batch;
                batch.fill(m_canvas, *m_index, runs);
                m_effort.spent +=
                    searchBatch(m_canvas, *m_index, m_bytes.get(), batch, m_settings.search, region.nearest);
            });
        }
    }

    void addCosines(Region& region, Tasks& tasks)
    {
        const int64_t perWindow = m_set.cosines->multipliesPerWindow();
        m_effort.spent += int64_t(region.windows.size()) * perWindow;
        m_effort.dense += int64_t(region.windows.size()) * perWindow;
        for (size_t first = 0; first < region.windows.size(); first += CosineSet::mostWindows) {
            const size_t count = std::min(CosineSet::mostWindows, region.windows.size() - first);
            const auto windows = std::span(region.windows).subspan(first, count);
            tasks.emplace_back([this, windows, &region] { m_set.cosines->search(m_canvas, windows, region.nearest); });
        }
    }

    void sweep(Span prototypes, Region& region)
    {
        Sweep sweep(m_canvas, m_set.prototypes.side, m_settings.metric);
        if (!m_scope.limited)
            sweep.setWindows(region.windows);
        std::vector<int> near;
        int64_t spent = 0;
        int64_t dense = 0;
        for (int index = prototypes.begin; index < prototypes.end; ++index) {
            if (m_scope.limited) {
                near = m_space.windowsNearOrigin({m_setIndex, index}, m_scope);
                sweep.setWindows(near);
            }
            sweep.setPrototype(m_set.prototypes, index);
            spent += sweep.offerLeast(region.nearest[index], m_settings.search);
            dense += sweep.denseOperations();
        }
        m_effort.spent += spent;
        m_effort.dense += dense;
    }

    /// An index keeps the prototypes in an order of its own.
    void collect(Span entries, const Region& region, Match* matches) const
    {
        for (int entry = entries.begin; entry < entries.end; ++entry) {
            const Nearest& nearest = region.nearest[entry];
            const int index = m_index ? m_index->entries[entry].prototype : entry;
            if (nearest.window() != Nearest::nowhere)
                matches[index] = m_space.matcher().confirmed(m_canvas, {m_setIndex, index}, nearest, region.windows);
        }
    }

    const SearchSpace& m_space;
    const Canvas& m_canvas;
    const MatchSettings& m_settings;
    int m_setIndex;
    const PreparedSet& m_set;
    const PrototypeIndex* m_index;
    const SearchScope& m_scope;
    Effort& m_effort;
    std::vector<Region> m_regions;
    std::unique_ptr<ByteBound> m_bytes;
};

/// Sizes take turns, so that a batch seldom starts before the last one of its size has set the mark.
Tasks inTurns(std::vector<Tasks> tasksOfSets)
{
    Tasks tasks;
    const size_t turns = std::ranges::max_element(tasksOfSets, {}, &Tasks::size)->size();
    for (size_t turn = 0; turn < turns; ++turn) {
        for (auto own = tasksOfSets.rbegin(); own != tasksOfSets.rend(); ++own) {
            if (turn < own->size())
                tasks.push_back(std::move((*own)[turn]));
        }
    }
    return tasks;
}

void runAll(const Tasks& tasks, const Job& job)
{
    parallelFor(int(tasks.size()), job, [&](int task) { tasks[task](); });
}

} // namespace

Matches findBestMatches(const Matcher& matcher, const Maps& maps, Retina retina, const SearchScope& scope,
                        const Job& job)
{
    const Dictionary& dictionary = matcher.dictionary();
    const bool swept = matcher.settings().sparse || scope.limited || matcher.settings().needsAllCosines();
    const SearchSpace space(matcher, maps, retina, swept ? Canvas::Use::Sweeps : Canvas::Use::Any);
    Effort effort;
    std::vector<SetSearch> sets;
    std::vector<Tasks> searches;
    sets.reserve(dictionary.sets.size()); // The tasks point at them.
    searches.reserve(dictionary.sets.size());
    for (int set = 0; set < int(dictionary.sets.size()); ++set)
        searches.push_back(sets.emplace_back(space, set, scope, effort).searches());
    runAll(inTurns(std::move(searches)), job);

    const size_t prototypes = dictionary.count();
    const size_t coarserRegions = scope.regionCount() - scope.regionGrid() * scope.regionGrid();
    Matches matches{std::vector<Match>(prototypes * scope.regionCount()), effort.spent, effort.dense};
    Match* first = &matches.units[prototypes * coarserRegions];
    Tasks collecting;
    for (size_t set = 0; set < sets.size(); ++set) {
        sets[set].addCollecting(first, prototypes, collecting);
        first += dictionary.sets[set].count();
    }
    runAll(collecting, job);
    poolRegions(matches.units, scope.regionGrid());
    return matches;
}

} // namespace hmax
