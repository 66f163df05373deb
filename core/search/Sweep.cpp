#include "core/search/Sweep.h"

#include "core/kernels/Distances.h"
#include "core/kernels/Integers.h"

#include <algorithm>

namespace hmax {

void Sweep::Vectors::cover(std::span<const int> windows, int lanes)
{
    starts.clear();
    runs.clear();
    for (const int window : windows) {
        if (starts.empty() || window >= starts.back() + lanes)
            starts.push_back(window);
        const int slot = int(starts.size() - 1) * lanes + window - starts.back();
        if (runs.empty() || slot != runs.back().firstSlot + runs.back().count)
            runs.push_back({slot, 0});
        ++runs.back().count;
    }
}

Sweep::Sweep(const Canvas& canvas, int side, Metric metric)
    : m_canvas(canvas), m_metric(metric), m_lanes(kernels::floatLanes())
{
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            m_cellOffsets.push_back(y * canvas.stride() + x);
    }
}

void Sweep::setWindows(std::span<const int> windows)
{
    m_windows = windows;
    m_vectors.cover(windows, m_lanes);
    m_firstSums.clear();
}

void Sweep::setPrototype(const PrototypeSet& set, int index)
{
    m_values = set.prototype(index);
    m_offsets.resize(m_values.size());
    const size_t cells = m_cellOffsets.size();
    if (set.isSparse()) {
        const std::span<const int> afferents = set.afferentsOf(index);
        for (size_t cell = 0; cell < cells; ++cell)
            m_offsets[cell] = afferents[cell] * m_canvas.planeStride() + m_cellOffsets[cell];
        return;
    }
    for (int plane = 0; plane < set.planes; ++plane) {
        for (size_t cell = 0; cell < cells; ++cell)
            m_offsets[plane * cells + cell] = plane * m_canvas.planeStride() + m_cellOffsets[cell];
    }
}

std::span<const float> Sweep::distances()
{
    m_sums.resize(m_vectors.starts.size() * m_lanes);
    kernels::slidingSums(m_metric, {m_canvas.planar(), m_vectors.starts, m_offsets, m_values.data()}, m_sums.data());
    float* next = m_sums.data();
    for (const Vectors::Run run : m_vectors.runs)
        next = std::copy_n(m_sums.data() + run.firstSlot, run.count, next);
    const std::span distances(m_sums.data(), next);
    if (m_metric == Metric::Dot) {
        for (float& cosine : distances)
            cosine = std::max(0.0F, 2 - 2 * cosine);
    }
    return distances;
}

std::vector<double> Sweep::exactDistances() const
{
    Vectors vectors;
    vectors.cover(m_windows, vectorSlack);
    std::vector<double> sums(vectors.starts.size() * vectorSlack);
    kernels::exactSlidingSums(m_metric == Metric::Euclidean, m_canvas.planar(), vectors.starts, m_offsets,
                              m_values.data(), sums.data());
    double* next = sums.data();
    for (const Vectors::Run run : vectors.runs)
        next = std::copy_n(sums.data() + run.firstSlot, run.count, next);
    sums.resize(m_windows.size());
    return sums;
}

int64_t Sweep::offerLeast(Nearest& nearest, Search search)
{
    if (m_windows.empty())
        return 0;
    if (search == Search::Dense || m_metric == Metric::Dot) {
        const std::span<const float> all = distances();
        const auto least = std::ranges::min_element(all);
        nearest.offer(*least, m_windows[least - all.begin()]);
        return denseOperations();
    }
    if (m_firstSums.empty()) {
        m_firstSums.assign(m_vectors.starts.size() * m_lanes, INFINITY);
        for (const Vectors::Run run : m_vectors.runs)
            std::fill_n(m_firstSums.begin() + run.firstSlot, run.count, 0.0F);
    }
    const kernels::LeastSum least = kernels::leastSlidingSum(
        m_metric, {m_canvas.planar(), m_vectors.starts, m_offsets, m_values.data()}, m_firstSums.data());
    nearest.offer(least.sum, m_vectors.starts[least.slot / m_lanes] + least.slot % m_lanes);
    return std::min(least.operations, denseOperations());
}

} // namespace hmax
