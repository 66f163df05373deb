#include "core/search/Sweep.h"

#include "core/kernels/Distances.h"
#include "core/kernels/Integers.h"

#include <algorithm>

namespace hmax {

Sweep::Sweep(const Canvas& canvas, int side, const S2Settings& settings) : m_canvas(canvas), m_metric(settings.metric)
{
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            m_cellOffsets.push_back(y * canvas.stride() + x);
    }
}

void Sweep::setWindows(std::span<const int> windows)
{
    m_starts.clear();
    m_slots.clear();
    for (const int window : windows) {
        if (m_starts.empty() || window >= m_starts.back() + vectorSlack)
            m_starts.push_back(window);
        m_slots.push_back(int(m_starts.size() - 1) * vectorSlack + window - m_starts.back());
    }
}

void Sweep::setPrototype(std::span<const float> prototype, std::span<const uint8_t> strongest)
{
    const size_t cells = m_cellOffsets.size();
    m_offsets.resize(strongest.empty() ? prototype.size() : cells);
    m_values.resize(m_offsets.size());
    for (size_t first = 0, pass = 0; first < m_offsets.size(); first += cells, ++pass) {
        for (size_t cell = 0; cell < cells; ++cell) {
            const size_t plane = strongest.empty() ? pass : strongest[cell];
            m_offsets[first + cell] = int(plane) * m_canvas.planeStride() + m_cellOffsets[cell];
            m_values[first + cell] = prototype[plane * cells + cell];
        }
    }
}

std::span<const float> Sweep::distances()
{
    m_sums.resize(m_starts.size() * vectorSlack);
    kernels::slidingSums(m_metric, m_canvas.planar(), m_starts, m_offsets, m_values.data(), m_sums.data());
    for (size_t i = 0; i < m_slots.size(); ++i) {
        const float sum = m_sums[m_slots[i]];
        m_sums[i] = m_metric == Metric::Dot ? std::max(0.0F, 2 - 2 * sum) : sum;
    }
    return std::span(m_sums).first(m_slots.size());
}

std::vector<double> Sweep::exactDistances() const
{
    std::vector<double> sums(m_starts.size() * vectorSlack);
    kernels::exactSlidingSums(m_metric == Metric::Euclidean, m_canvas.planar(), m_starts, m_offsets, m_values.data(),
                              sums.data());
    for (size_t i = 0; i < m_slots.size(); ++i)
        sums[i] = sums[m_slots[i]];
    sums.resize(m_slots.size());
    return sums;
}

} // namespace hmax
