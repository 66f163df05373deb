#include "core/search/PrunedSearch.h"

#include "core/kernels/Bounds.h"
#include "core/kernels/Distances.h"

#include <algorithm>
#include <array>

namespace hmax {
namespace {

using kernels::boundGroup;

struct Scratch {
    Buffer<float> scores;
    Buffer<int> candidates;
    Buffer<int> offsets;
    Buffer<float> sums;
    Buffer<float> byteScores;
};

class Searcher {
public:
    Searcher(const Canvas& canvas, const PrototypeIndex& index, const ByteBound* bytes, const Batch& batch,
             std::span<Nearest> nearest, Scratch& scratch)
        : m_canvas(canvas), m_index(index), m_bytes(bytes), m_batch(batch), m_nearest(nearest), m_scratch(scratch),
          m_stride(int(batch.windows.size()) + vectorSlack)
    {
        scratch.scores.resize(size_t(boundGroup + 4) * m_stride, 0.0F);
        scratch.candidates.resize(size_t(boundGroup) * m_stride);
        scratch.offsets.resize(m_stride);
        scratch.byteScores.resize(m_stride + 64, 0.0F);
        scratch.sums.resize(size_t(boundGroup) * m_stride);
    }

    int64_t operations() const { return m_operations; }

    void evaluateAll(Span entries, Span windows)
    {
        std::array<const float*, boundGroup> prototypes{};
        for (int e = entries.begin; e < entries.end; ++e)
            prototypes[e - entries.begin] = m_index.runs(e);
        const auto windowAt = [&](int i) { return windows.begin + i; };
        evaluate(entries.begin, std::span(prototypes).first(entries.size()), windows.size(), windowAt);
    }

    void searchGroup(Span entries)
    {
        const Span windows = withinReach(entries);
        if (windows.size() == 0)
            return;
        const int words = m_index.words();
        const kernels::Rows scores{m_scratch.scores.data(), m_stride};
        std::array<float, boundGroup> topScores{};
        kernels::scorePanels(m_index.metric, &m_batch.panels[size_t(windows.begin) * (words + 2)],
                             windows.size() / vectorSlack, words, &m_index.groups[size_t(entries.begin) * words],
                             scores, topScores.data());
        m_operations += int64_t(windows.size()) * entries.size() * 2 * words;

        std::array<std::span<int>, boundGroup> candidates;
        int total = 0;
        for (int m = 0; m < entries.size(); ++m) {
            candidates[m] = survivors(entries.begin + m, windows, scores[m], topScores[m],
                                      &m_scratch.candidates[size_t(m) * m_stride]);
            if (m_bytes && !candidates[m].empty())
                candidates[m] = survivorsOfBytes(entries.begin + m, windows.begin, candidates[m]);
            total += int(candidates[m].size());
        }
        // Pairs cost about three times less in a tile than alone, so a weak bound is abandoned.
        if (3 * total > windows.size() * entries.size() && entries.size() == boundGroup)
            return evaluateAll(entries, windows);
        for (int m = 0; m < entries.size(); ++m)
            evaluateSome(entries.begin + m, windows.begin, candidates[m]);
    }

private:
    /// The whole panels whose keys do not rule them out for every one of the entries.
    Span withinReach(Span entries) const
    {
        float lowest = std::numeric_limits<float>::infinity();
        float highest = -lowest;
        for (int e = entries.begin; e < entries.end; ++e) {
            const PrototypeIndex::Entry& entry = m_index.entries[e];
            const float best = m_nearest[e].distance();
            const bool squared = m_index.metric != Metric::Manhattan;
            const float gap = squared ? std::sqrt(best) : best;
            const float reach = gap + 1e-4F * (gap + (squared ? std::sqrt(entry.size) : std::abs(entry.size)));
            lowest = std::min(lowest, entry.key - reach);
            highest = std::max(highest, entry.key + reach);
        }
        const int begin = int(std::ranges::lower_bound(m_batch.keys, lowest) - m_batch.keys.begin());
        const int end = int(std::ranges::upper_bound(m_batch.keys, highest) - m_batch.keys.begin());
        return begin == end ? Span{} : Span{begin / vectorSlack * vectorSlack, wholeVectors(end)};
    }

    /// A window can win only with a score of at least this, since its bound is size - 2 score.
    float scoreNeeded(int entry) const { return (m_index.entries[entry].boundSize - m_nearest[entry].distance()) / 2; }

    /// The windows that could still win. If the most promising one may win by far, it goes first to raise the bar.
    std::span<int> survivors(int entry, Span windows, const float* scores, float topScore, int* found)
    {
        if (topScore < scoreNeeded(entry))
            return {};
        const float leastBound = m_index.entries[entry].boundSize - 2 * topScore;
        if (leastBound < 0.85F * m_nearest[entry].distance()) {
            *found = kernels::firstReaching(scores, windows.size(), topScore);
            evaluateSome(entry, windows.begin, {found, 1});
        }
        return {found, size_t(kernels::indicesReaching(scores, windows.size(), scoreNeeded(entry), found))};
    }

    /// Those of the candidates that pass the tighter bound too, after the most promising one has raised the bar.
    std::span<int> survivorsOfBytes(int entry, int firstWindow, std::span<int> candidates)
    {
        for (size_t i = 0; i < candidates.size(); ++i)
            m_scratch.offsets[i] = m_batch.windows[firstWindow + candidates[i]];
        const int count = int(candidates.size());
        float* scores = m_scratch.byteScores.data();
        m_bytes->score(entry, std::span(m_scratch.offsets).first(count), scores);
        m_operations += int64_t(count) * m_index.side * m_index.runLength();

        const auto needed = [&] { return -Nearest::closeFactor * m_nearest[entry].distance(); };
        const float topScore = kernels::greatest(scores, count);
        if (topScore < needed())
            return {};
        const int top = kernels::firstReaching(scores, count, topScore);
        if (m_batch.windows[firstWindow + candidates[top]] != m_nearest[entry].window())
            evaluateSome(entry, firstWindow, candidates.subspan(top, 1));
        scores[top] = std::numeric_limits<float>::lowest();
        const int kept = kernels::indicesReaching(scores, count, needed(), m_scratch.offsets.data());
        for (int i = 0; i < kept; ++i)
            candidates[i] = candidates[m_scratch.offsets[i]];
        return candidates.first(kept);
    }

    void evaluateSome(int entry, int firstWindow, std::span<const int> candidates)
    {
        const float* prototype = m_index.runs(entry);
        if (!candidates.empty())
            evaluate(entry, {&prototype, 1}, int(candidates.size()),
                     [&](int i) { return firstWindow + candidates[i]; });
    }

    template <class WindowAt>
    void evaluate(int firstEntry, std::span<const float* const> prototypes, int count, const WindowAt& windowAt)
    {
        for (int i = 0; i < count; ++i)
            m_scratch.offsets[i] = m_batch.windows[windowAt(i)] * m_index.planes;
        const kernels::WindowRuns runs{m_index.side, m_index.runLength(), m_canvas.stride() * m_index.planes};
        kernels::windowSums(m_index.metric, m_canvas.interleaved(), std::span(m_scratch.offsets).first(count), runs,
                            prototypes, m_scratch.sums.data());
        m_operations += int64_t(count) * int64_t(prototypes.size()) * runs.count * runs.length;

        const bool dot = m_index.metric == Metric::Dot;
        const float* sum = m_scratch.sums.data();
        for (Nearest& nearest : m_nearest.subspan(firstEntry, prototypes.size())) {
            for (int i = 0; i < count; ++i, ++sum) {
                const float distance = dot ? std::max(0.0F, 2 - 2 * *sum * m_batch.scales[windowAt(i)]) : *sum;
                if (distance <= Nearest::closeFactor * nearest.distance())
                    nearest.offer(distance, m_batch.windows[windowAt(i)]);
            }
        }
    }

    const Canvas& m_canvas;
    const PrototypeIndex& m_index;
    const ByteBound* m_bytes;
    const Batch& m_batch;
    std::span<Nearest> m_nearest;
    Scratch& m_scratch;
    int m_stride;
    int64_t m_operations = 0;
};

} // namespace

int64_t searchBatch(const Canvas& canvas, const PrototypeIndex& index, const ByteBound* bytes, const Batch& batch,
                    Search search, std::span<Nearest> nearest)
{
    thread_local Scratch scratch;
    Searcher searcher(canvas, index, bytes, batch, nearest, scratch);
    const int count = int(index.entries.size());
    for (int first = 0; first < count; first += boundGroup) {
        const Span entries{first, std::min(first + boundGroup, count)};
        if (search == Search::Dense)
            searcher.evaluateAll(entries, {0, int(batch.windows.size())});
        else
            searcher.searchGroup(entries);
    }
    return searcher.operations();
}

} // namespace hmax
