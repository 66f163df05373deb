#include "core/layers/S2.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/search/PrincipalComponents.h"
#include "core/search/PrunedSearch.h"
#include "core/search/Sweep.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace hmax {
namespace {

/// Up to here, filtering with the principal components themselves is the cheapest summary.
constexpr int fewComponents = 12;

/// Zeroes all but the strongest plane at each cell, and returns which that is.
std::vector<uint8_t> keepStrongest(PrototypeSet& prototypes)
{
    const ptrdiff_t cells = ptrdiff_t(prototypes.side) * prototypes.side;
    std::vector<uint8_t> strongest;
    for (auto prototype = prototypes.values.begin(); prototype != prototypes.values.end();
         prototype += prototypes.length()) {
        for (auto cell = prototype; cell != prototype + cells; ++cell) {
            int best = 0;
            for (int plane = 1; plane < prototypes.planes; ++plane) {
                const bool stronger = cell[plane * cells] > cell[best * cells];
                cell[(stronger ? best : plane) * cells] = 0;
                best = stronger ? plane : best;
            }
            strongest.push_back(uint8_t(best));
        }
    }
    return strongest;
}

void scaleToUnitNorm(PrototypeSet& prototypes)
{
    for (auto first = prototypes.values.begin(); first != prototypes.values.end(); first += prototypes.length()) {
        const auto end = first + prototypes.length();
        const double norm = std::sqrt(std::inner_product(first, end, first, 0.0));
        std::transform(first, end, first, [=](float value) { return norm > 0 ? float(value / norm) : 0; });
    }
}

} // namespace

struct S2Matcher::Set {
    Set(const PrototypeSet& source, const S2Settings& settings)
        : prototypes{source.side, source.planes, source.values, {}}, lost(source.count())
    {
        std::vector<float> components;
        if (settings.pca != Pca::Off) {
            PrincipalComponents found = principalComponents(prototypes, settings);
            pca = {source.side, found.count, found.varianceKept};
            prototypes = std::move(found.projected);
            lost = std::move(found.lost);
            if (found.count <= fewComponents)
                components = std::move(found.filters);
        }
        if (settings.sparse)
            strongest = keepStrongest(prototypes);
        if (settings.metric == Metric::Dot)
            scaleToUnitNorm(prototypes);
        if (settings.sparse || settings.limited)
            return;
        index.emplace(prototypes, settings.metric,
                      !components.empty() ? Summary::directions(source.planes, source.side, components)
                      : settings.metric == Metric::Manhattan ? Summary::blocks(source.planes, source.side)
                                                             : Summary::waves(prototypes));
    }

    PrototypeSet prototypes;
    std::vector<float> lost; ///< What PCA adds to each prototype's distances.
    std::vector<uint8_t> strongest;
    PcaSummary pca;
    std::optional<PrototypeIndex> index; ///< Without one, each prototype is swept by itself.
};

/// The matching of one image.
class S2Matcher::Run {
public:
    Run(const S2Matcher& matcher, const Layer& c1, double height, double width)
        : m_matcher(matcher), m_settings(matcher.m_settings),
          m_canvas(c1, matcher.dictionary().sets.back().side, m_settings.metric), m_height(height), m_width(width)
    {
        for (const PrototypeSet& set : matcher.dictionary().sets)
            m_windows.push_back(m_canvas.windows(set.side, m_settings, matcher.m_seed));
    }

    Matches match(const Job& job)
    {
        std::vector<std::vector<Nearest>> nearest;
        std::vector<std::vector<std::function<void()>>> tasksOfSet;
        nearest.reserve(m_windows.size());
        for (int s = 0; s < int(m_windows.size()); ++s) {
            nearest.emplace_back(set(s).prototypes.count());
            tasksOfSet.push_back(set(s).index ? searchTasks(s, nearest[s]) : sweepTasks(s, nearest[s]));
        }
        // Sizes take turns, so that a batch seldom starts before the last one of its size has set the mark.
        std::vector<std::function<void()>> tasks;
        const size_t turns = std::ranges::max(tasksOfSet, {}, &std::vector<std::function<void()>>::size).size();
        for (size_t turn = 0; turn < turns; ++turn) {
            for (size_t s = tasksOfSet.size(); s-- > 0;) {
                if (turn < tasksOfSet[s].size())
                    tasks.push_back(std::move(tasksOfSet[s][turn]));
            }
        }
        parallelFor(int(tasks.size()), job, [&](int task) { tasks[task](); });

        Matches matches{{}, m_operations, m_denseOperations};
        for (int s = 0; s < int(nearest.size()); ++s) {
            const size_t first = matches.units.size();
            matches.units.resize(first + nearest[s].size());
            for (int i = 0; i < int(nearest[s].size()); ++i) {
                const int p = set(s).index ? set(s).index->entries[i].prototype : i;
                if (nearest[s][i].window() != Nearest::nowhere)
                    matches.units[first + p] = {reported(s, p, nearest[s][i].distance()),
                                                m_canvas.placeOf(nearest[s][i].window())};
            }
        }
        return matches;
    }

    Layer map(int s, int p) const
    {
        const int side = set(s).prototypes.side;
        const int before = overhang(side, m_settings.border);
        Layer bands;
        for (const Stack& band : m_canvas.bands()) {
            const auto positions = [&](const Axis& cells) {
                const int count =
                    m_settings.border == S2Border::Valid ? std::max(0, cells.count - side + 1) : cells.count;
                return Axis{count, cells.centre((side - 1) / 2.0 - before), cells.spacing};
            };
            bands.emplace_back(1, positions(band.y()), positions(band.x()), unknown);
        }
        const std::vector<int> windows = m_settings.limited ? windowsNearOrigin(s, p) : m_windows[s];
        Sweep sweep(m_canvas, side, m_settings);
        sweep.setWindows(windows);
        const std::span<const float> distances = slide(sweep, s, p);
        for (size_t i = 0; i < windows.size(); ++i) {
            const WindowPlace place = m_canvas.placeOf(windows[i]);
            bands[place.band].at(0, place.top + before, place.left + before) = reported(s, p, distances[i]);
        }
        return bands;
    }

private:
    const Set& set(int s) const { return *m_matcher.m_sets[s]; }

    float reported(int s, int p, float distance) const
    {
        return m_settings.metric == Metric::Dot ? distance / 2 : distance + set(s).lost[p];
    }

    std::vector<std::function<void()>> searchTasks(int s, std::span<Nearest> nearest)
    {
        const PrototypeIndex& index = *set(s).index;
        const auto windowCount = int64_t(m_windows[s].size());
        m_operations += windowCount * index.summary.multiplies();
        m_denseOperations += windowCount * int64_t(set(s).prototypes.values.size());
        std::vector<std::function<void()>> tasks;
        for (std::vector<WindowRun>& runs : dealIntoBatches(m_windows[s], m_canvas.stride())) {
            tasks.emplace_back([this, &index, nearest, runs = std::move(runs)] {
                thread_local Batch batch;
                batch.fill(m_canvas, index, runs);
                m_operations += searchBatch(m_canvas, index, batch, m_settings.search, nearest);
            });
        }
        return tasks;
    }

    std::vector<std::function<void()>> sweepTasks(int s, std::span<Nearest> nearest)
    {
        constexpr int prototypesPerTask = 64;
        std::vector<std::function<void()>> tasks;
        for (int first = 0; first < int(nearest.size()); first += prototypesPerTask) {
            const Span prototypes{first, std::min(first + prototypesPerTask, int(nearest.size()))};
            tasks.emplace_back([this, s, prototypes, nearest] { sweepPrototypes(s, prototypes, nearest); });
        }
        return tasks;
    }

    void sweepPrototypes(int s, Span prototypes, std::span<Nearest> nearest)
    {
        Sweep sweep(m_canvas, set(s).prototypes.side, m_settings);
        std::vector<int> windows;
        int64_t operations = 0;
        for (int p = prototypes.begin; p < prototypes.end; ++p) {
            if (m_settings.limited || p == prototypes.begin) {
                windows = m_settings.limited ? windowsNearOrigin(s, p) : m_windows[s];
                sweep.setWindows(windows);
            }
            if (windows.empty())
                continue;
            const std::span<const float> distances = slide(sweep, s, p);
            const auto least = std::ranges::min_element(distances);
            nearest[p].offer(*least, windows[least - distances.begin()]);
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

    const S2Matcher& m_matcher;
    const S2Settings& m_settings;
    Canvas m_canvas;
    double m_height;
    double m_width;
    std::vector<std::vector<int>> m_windows;
    std::atomic<int64_t> m_operations = 0;
    std::atomic<int64_t> m_denseOperations = 0;
};

S2Matcher::S2Matcher(std::shared_ptr<const Dictionary> dictionary, const S2Settings& settings, int64_t seed,
                     const Job& job)
    : m_dictionary(std::move(dictionary)), m_settings(settings), m_seed(seed), m_sets(m_dictionary->sets.size())
{
    if (settings.limited && !m_dictionary->originOf(0))
        throw Error(Text("c2.limited needs to know where each prototype was cut, and this dictionary does not say."));
    parallelFor(int(m_sets.size()), job, [&](int task) {
        const size_t s = m_sets.size() - 1 - task;
        m_sets[s] = std::make_shared<const Set>(m_dictionary->sets[s], settings);
    });
}

Matches S2Matcher::match(const Layer& c1, double height, double width, const Job& job) const
{
    return Run(*this, c1, height, width).match(job);
}

std::vector<Layer> S2Matcher::maps(const Layer& c1, double height, double width, std::span<const int> units) const
{
    const Run run(*this, c1, height, width);
    std::vector<Layer> maps(units.size());
    parallelFor(int(units.size()), {}, [&](int i) {
        const auto [set, index] = m_dictionary->locate(units[i]);
        maps[i] = run.map(set, index);
    });
    return maps;
}

std::span<const float> S2Matcher::prototype(int unit) const
{
    const auto [set, index] = m_dictionary->locate(unit);
    return m_sets[set]->prototypes.prototype(index);
}

std::vector<S2Matcher::PcaSummary> S2Matcher::pcaSummary() const
{
    std::vector<PcaSummary> summary;
    for (const auto& set : m_sets) {
        if (m_settings.pca != Pca::Off)
            summary.push_back(set->pca);
    }
    return summary;
}

size_t S2Matcher::byteSize() const
{
    return 2 * m_dictionary->byteSize();
}

} // namespace hmax
