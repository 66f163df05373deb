#include "core/backends/Matcher.h"

#include "core/backends/IntegerMatching.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/search/PreparedSet.h"
#include "core/search/PrunedSearch.h"
#include "core/search/Regions.h"
#include "core/search/Sweep.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace hmax {

/// The matching of one image.
class Matcher::Run {
public:
    Run(const Matcher& matcher, const Maps& c1, double height, double width)
        : m_matcher(matcher), m_settings(matcher.m_settings),
          m_canvas(c1, matcher.dictionary().sets.back().side, m_settings.metric), m_height(height), m_width(width),
          m_integers(m_canvas, m_settings, matcher.m_datapath, matcher.c2Format())
    {
        for (const PrototypeSet& set : matcher.dictionary().sets)
            m_windows.push_back(m_canvas.windows(set.side, m_settings, matcher.m_seed));
    }

    Matches match(const Job& job)
    {
        const int setCount = int(m_windows.size());
        m_bytes.resize(setCount);
        for (int s = 0; s < setCount; ++s) {
            if (set(s).index && set(s).index->bytes)
                m_bytes[s] = std::make_unique<ByteBound>(m_canvas, *set(s).index->bytes);
        }

        std::vector<std::vector<Region>> regions(setCount);
        std::vector<Tasks> tasksOfSet(setCount);
        for (int s = 0; s < setCount; ++s) {
            regions[s] = regionsOf(s);
            for (Region& region : regions[s])
                (this->*(set(s).index      ? &Run::addSearch
                         : set(s).whitened ? &Run::addWhitened
                                           : &Run::addSweep))(s, region, tasksOfSet[s]);
        }

        // Sizes take turns, so that a batch seldom starts before the last one of its size has set the mark.
        Tasks tasks;
        const size_t turns = std::ranges::max(tasksOfSet, {}, &Tasks::size).size();
        for (size_t turn = 0; turn < turns; ++turn) {
            for (size_t s = tasksOfSet.size(); s-- > 0;) {
                if (turn < tasksOfSet[s].size())
                    tasks.push_back(std::move(tasksOfSet[s][turn]));
            }
        }
        parallelFor(int(tasks.size()), job, [&](int task) { tasks[task](); });

        const size_t prototypes = m_matcher.dictionary().count();
        Matches matches{std::vector<Match>(prototypes * m_settings.regionCount()), m_operations, m_denseOperations};
        Match* finest = &matches.units[prototypes * (m_settings.regionCount() - regions[0].size())];
        for (int s = 0; s < setCount; finest += set(s++).prototypes.count()) {
            for (size_t r = 0; r < regions[s].size(); ++r)
                collect(s, regions[s][r], finest + r * prototypes, job);
        }
        poolRegions(matches.units, m_settings.regionGrid());
        return matches;
    }

    void visitIntegerSums(const SumsVisitor& visit, const Job& job) const
    {
        for (int s = 0, first = 0; s < int(m_windows.size()); first += set(s++).prototypes.count()) {
            std::vector<WindowPlace> places;
            for (const int window : m_windows[s])
                places.push_back(m_canvas.placeOf(window));
            parallelFor(set(s).prototypes.count(), job,
                        [&](int p) { visit(first + p, places, m_integers.sums(set(s).prototypes, p, m_windows[s])); });
        }
    }

    Maps map(int s, int p) const
    {
        const int side = set(s).prototypes.side;
        const int before = overhang(side, m_settings.border);
        Maps bands;
        for (const Stack& band : m_canvas.bands()) {
            const auto positions = [&](const Axis& cells) {
                const int count =
                    m_settings.border == MatchBorder::Valid ? std::max(0, cells.count - side + 1) : cells.count;
                return Axis{count, cells.centre((side - 1) / 2.0 - before), cells.spacing};
            };
            bands.emplace_back(1, positions(band.y()), positions(band.x()), unknown);
        }
        const std::vector<int> windows = m_settings.limited ? windowsNearOrigin(s, p) : m_windows[s];
        const std::vector<float> distances = distancesAt(s, p, windows);
        for (size_t i = 0; i < windows.size(); ++i) {
            const WindowPlace place = m_canvas.placeOf(windows[i]);
            bands[place.band].at(0, place.top + before, place.left + before) = distances[i];
        }
        return bands;
    }

private:
    using Tasks = std::vector<std::function<void()>>;

    /// The windows of one size whose centres lie in one cell of C2's finest grid, and the best of them for each
    /// prototype.
    struct Region {
        std::vector<int> windows;
        std::vector<Nearest> nearest;
    };

    const PreparedSet& set(int s) const { return *m_matcher.m_sets[s]; }

    float reported(int s, int p, float distance) const
    {
        return m_settings.metric == Metric::Dot ? distance / 2 : distance + set(s).lost[p];
    }

    std::vector<Region> regionsOf(int s) const
    {
        const int grid = m_settings.regionGrid();
        std::vector<Region> regions;
        for (std::vector<int>& windows :
             windowsByRegion(m_canvas, m_windows[s], set(s).prototypes.side, grid, m_height, m_width))
            regions.push_back({std::move(windows), std::vector<Nearest>(set(s).prototypes.count())});
        return regions;
    }

    void collect(int s, const Region& region, Match* matches, const Job& job) const
    {
        const auto one = [&](int i) {
            const Nearest& nearest = region.nearest[i];
            const int p = set(s).index ? set(s).index->entries[i].prototype : i;
            if (nearest.window() == Nearest::nowhere)
                return;
            matches[p] = m_matcher.m_datapath.integer
                             ? m_integers.match(set(s).prototypes, p, nearest, region.windows)
                             : Match{reported(s, p, nearest.distance()), m_canvas.placeOf(nearest.window())};
        };
        if (m_matcher.m_datapath.integer)
            return parallelFor(int(region.nearest.size()), job, one);
        for (int i = 0; i < int(region.nearest.size()); ++i)
            one(i);
    }

    std::vector<float> distancesAt(int s, int p, std::span<const int> windows) const
    {
        std::vector<float> distances;
        if (m_matcher.m_datapath.integer) {
            for (const double sum : m_integers.sums(set(s).prototypes, p, windows))
                distances.push_back(m_integers.distanceOf(sum));
            return distances;
        }
        if (set(s).whitened) {
            distances = set(s).whitened->distances(m_canvas, windows, p);
        } else {
            Sweep sweep(m_canvas, set(s).prototypes.side, m_settings);
            sweep.setWindows(windows);
            std::ranges::copy(slide(sweep, s, p), std::back_inserter(distances));
        }
        for (float& distance : distances)
            distance = reported(s, p, distance);
        return distances;
    }

    void addSearch(int s, Region& region, Tasks& tasks)
    {
        const PrototypeIndex& index = *set(s).index;
        const auto windowCount = int64_t(region.windows.size());
        m_operations += windowCount * index.summary.multiplies();
        m_denseOperations += windowCount * int64_t(set(s).prototypes.values.size());
        for (std::vector<WindowRun>& runs : dealIntoBatches(region.windows, m_canvas.stride())) {
            tasks.emplace_back([this, s, &index, &region, runs = std::move(runs)] {
                thread_local Batch batch;
                batch.fill(m_canvas, index, runs);
                m_operations +=
                    searchBatch(m_canvas, index, m_bytes[s].get(), batch, m_settings.search, region.nearest);
            });
        }
    }

    void addWhitened(int s, Region& region, Tasks& tasks)
    {
        const PrototypeSet& prototypes = set(s).prototypes;
        const int64_t operations =
            int64_t(region.windows.size()) * prototypes.length() * (prototypes.count() + prototypes.length());
        m_operations += operations;
        m_denseOperations += operations;
        for (size_t first = 0; first < region.windows.size(); first += WhitenedSet::mostWindows) {
            const auto windows = std::span(region.windows)
                                     .subspan(first, std::min(WhitenedSet::mostWindows, region.windows.size() - first));
            tasks.emplace_back(
                [this, s, windows, &region] { set(s).whitened->search(m_canvas, windows, region.nearest); });
        }
    }

    void addSweep(int s, Region& region, Tasks& tasks)
    {
        constexpr int prototypesPerTask = 64;
        for (int first = 0; first < int(region.nearest.size()); first += prototypesPerTask) {
            const Span prototypes{first, std::min(first + prototypesPerTask, int(region.nearest.size()))};
            tasks.emplace_back([this, s, prototypes, &region] { sweepPrototypes(s, prototypes, region); });
        }
    }

    void sweepPrototypes(int s, Span prototypes, Region& region)
    {
        Sweep sweep(m_canvas, set(s).prototypes.side, m_settings);
        std::vector<int> windows;
        int64_t operations = 0;
        for (int p = prototypes.begin; p < prototypes.end; ++p) {
            if (m_settings.limited || p == prototypes.begin) {
                windows = m_settings.limited ? windowsNearOrigin(s, p) : region.windows;
                sweep.setWindows(windows);
            }
            if (windows.empty())
                continue;
            const std::span<const float> distances = slide(sweep, s, p);
            const auto least = std::ranges::min_element(distances);
            region.nearest[p].offer(*least, windows[least - distances.begin()]);
            operations += sweep.operations();
        }
        m_operations += operations;
        m_denseOperations += operations;
    }

    std::span<const float> slide(Sweep& sweep, int s, int p) const
    {
        const size_t cells = m_settings.sparse ? set(s).prototypes.length() / set(s).prototypes.planes : 0;
        sweep.setPrototype(set(s).prototypes.prototype(p), std::span(set(s).strongest).subspan(p * cells, cells));
        return sweep.distances();
    }

    /// Limited pooling: the chosen windows whose centres lie near where the prototype was cut.
    std::vector<int> windowsNearOrigin(int s, int p) const
    {
        const PrototypeSet& source = m_matcher.dictionary().sets[s];
        const Origin& origin = source.origins[p];
        const double radius = m_settings.limitPercent / 100 * std::max(m_height, m_width);
        const int lastBand = std::min(origin.band + m_settings.limitScales, int(m_canvas.bands().size()) - 1);
        std::vector<int> found;
        for (int band = std::max(0, origin.band - m_settings.limitScales); band <= lastBand; ++band) {
            const auto near = [&](const Axis& cells, Span allowed, double position) {
                const Axis centres{allowed.size(), cells.centre(allowed.begin + (source.side - 1) / 2.0),
                                   cells.spacing};
                const Span within = centres.within(position, radius);
                return Span{allowed.begin + within.begin, allowed.begin + within.end};
            };
            const auto [allowedTops, allowedLefts] = m_canvas.allowedPlaces(band, source.side, m_settings.border);
            const Span tops = near(m_canvas.bands()[band].y(), allowedTops, origin.centreY * m_height);
            const Span lefts = near(m_canvas.bands()[band].x(), allowedLefts, origin.centreX * m_width);
            for (int top = tops.begin; top < tops.end; ++top) {
                for (int left = lefts.begin; left < lefts.end; ++left) {
                    const int window = m_canvas.windowAt({band, top, left});
                    if (m_settings.sampling == Sampling::All || std::ranges::binary_search(m_windows[s], window))
                        found.push_back(window);
                }
            }
        }
        return found;
    }

    const Matcher& m_matcher;
    const S2Settings& m_settings;
    Canvas m_canvas;
    double m_height;
    double m_width;
    IntegerMatching m_integers;
    std::vector<std::vector<int>> m_windows;
    std::vector<std::unique_ptr<ByteBound>> m_bytes;
    std::atomic<int64_t> m_operations = 0;
    std::atomic<int64_t> m_denseOperations = 0;
};

Matcher::Matcher(std::shared_ptr<const Dictionary> dictionary, const S2Settings& settings, int64_t seed, const Job& job,
                 const DatapathSettings& datapath)
    : m_dictionary(std::move(dictionary)), m_settings(settings), m_datapath(datapath), m_seed(seed),
      m_sets(m_dictionary->sets.size())
{
    if (settings.limited && !m_dictionary->originOf(0))
        throw Error(Text("c2.limited needs to know where each prototype was cut, and this dictionary does not say."));
    if (datapath.integer)
        checkExactlyHeld("datapath.c1_bits, datapath.prototype_bits",
                         worstC2Bits(datapath, settings.metric, m_dictionary->sets.back().length()));
    parallelFor(int(m_sets.size()), job, [&](int task) {
        const size_t s = m_sets.size() - 1 - task;
        m_sets[s] = std::make_shared<const PreparedSet>(m_dictionary->sets[s], settings, datapath);
    });
}

Matches Matcher::match(const Maps& c1, double height, double width, const Job& job) const
{
    return Run(*this, c1, height, width).match(job);
}

std::vector<Maps> Matcher::maps(const Maps& c1, double height, double width, std::span<const int> units) const
{
    const Run run(*this, c1, height, width);
    std::vector<Maps> maps(units.size());
    parallelFor(int(units.size()), {}, [&](int i) {
        const auto [set, index] = m_dictionary->locate(units[i]);
        maps[i] = run.map(set, index);
    });
    return maps;
}

std::span<const float> Matcher::prototype(int unit) const
{
    const auto [set, index] = m_dictionary->locate(unit);
    return m_sets[set]->prototypes.prototype(index);
}

std::vector<Matcher::PcaSummary> Matcher::pcaSummary() const
{
    std::vector<PcaSummary> summary;
    for (const auto& set : m_sets) {
        if (m_settings.pca != Pca::Off)
            summary.push_back({set->prototypes.side, set->componentCount, set->varianceKept});
    }
    return summary;
}

std::vector<float> Matcher::normalised(int unit, std::span<const float> values, bool isWindow) const
{
    if (const auto& whitened = m_sets[m_dictionary->locate(unit).set]->whitened)
        return whitened->normalised(values, isWindow);
    std::vector<float> scaled(values.begin(), values.end());
    const double norm = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (float& value : scaled)
        value = norm > 0 ? float(value / norm) : 0;
    return scaled;
}

float Matcher::lostToPca(int unit) const
{
    const auto [set, index] = m_dictionary->locate(unit);
    return m_sets[set]->lost[index];
}

Format Matcher::c2Format() const
{
    return {c2Bits(m_datapath, m_settings.metric, m_dictionary->sets.back().length()), false, m_datapath.overflow};
}

void Matcher::visitIntegerSums(const Maps& c1, const SumsVisitor& visit, const Job& job) const
{
    Run(*this, c1, 1, 1).visitIntegerSums(visit, job);
}

size_t Matcher::byteSize() const
{
    return 2 * m_dictionary->byteSize();
}

} // namespace hmax
