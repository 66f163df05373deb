#include "core/search/WhitenedSet.h"

#include "core/base/LinearAlgebra.h"
#include "core/kernels/Bounds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

constexpr int panelWidth = 2 * vectorSlack; ///< Windows that stay in the first-level cache together.

/// Variance below this share of the mean is not amplified, since it is mostly noise.
constexpr double regularisation = 0.1;

/// Each prototype less its mean and at unit norm, so that strong edges do not decide the statistics alone.
std::vector<double> standardisedRows(const PrototypeSet& prototypes)
{
    std::vector<double> rows(prototypes.values.begin(), prototypes.values.end());
    for (auto row = rows.begin(); row != rows.end(); row += prototypes.length()) {
        const std::span values(row, prototypes.length());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
        for (double& value : values)
            value -= mean;
        const double norm = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 1e-6));
        for (double& value : values)
            value /= norm;
    }
    return rows;
}

/// Starts as the mean's removal, which is all that happens along directions that no prototype has.
std::vector<float> whiteningOf(const PrototypeSet& prototypes)
{
    const size_t length = prototypes.length();
    std::vector<double> matrix(length * length, -1.0 / double(length));
    for (size_t i = 0; i < length; ++i)
        matrix[i * length + i] += 1;
    const double floor = regularisation * prototypes.count() / double(length);
    for (const auto& [value, direction] :
         singularDirections(standardisedRows(prototypes), prototypes.count(), int(length))) {
        const double change = std::sqrt(floor / (value * value + floor)) - 1;
        for (size_t i = 0; i < length; ++i) {
            for (size_t j = 0; j < length; ++j)
                matrix[i * length + j] += change * direction[i] * direction[j];
        }
    }
    return {matrix.begin(), matrix.end()};
}

std::vector<float> product(const std::vector<float>& symmetric, std::span<const float> values)
{
    std::vector<float> result(values.size());
    for (size_t j = 0; j < values.size(); ++j) {
        for (size_t i = 0; i < values.size(); ++i)
            result[i] += symmetric[j * values.size() + i] * values[j];
    }
    return result;
}

double energyOf(const std::vector<float>& values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

float distanceOf(float cosine)
{
    return std::max(0.0F, 2 - 2 * cosine);
}

} // namespace

WhitenedSet::WhitenedSet(const PrototypeSet& prototypes, double contrastFloor)
    : m_side(prototypes.side), m_length(prototypes.length()), m_whitening(whiteningOf(prototypes))
{
    double energies = 0;
    for (int p = 0; p < prototypes.count(); ++p) {
        energies += energyOf(product(m_whitening, prototypes.prototype(p)));
        const std::vector<float> values = normalised(prototypes.prototype(p), false);
        m_prototypes.insert(m_prototypes.end(), values.begin(), values.end());
    }
    for (int i = 0; i < m_length; ++i)
        m_rowOffsets.push_back(i * panelWidth);
    m_floorSquared = float(std::max(1e-8, contrastFloor * contrastFloor * energies / prototypes.count()));
}

std::vector<float> WhitenedSet::normalised(std::span<const float> values, bool isWindow) const
{
    std::vector<float> whitened = product(m_whitening, values);
    const double norm = std::sqrt(energyOf(whitened) + (isWindow ? m_floorSquared : 1e-12));
    for (float& value : whitened)
        value = float(value / norm);
    return whitened;
}

const float* WhitenedSet::panelsOf(const Canvas& canvas, std::span<const int> windows) const
{
    const size_t panelSize = size_t(m_length) * panelWidth;
    thread_local Buffer<float> panels;
    thread_local Buffer<float> gathered;
    panels.resize(divideUp(int(windows.size()), panelWidth) * panelSize);
    gathered.resize(panelSize);
    for (size_t first = 0; first < windows.size(); first += panelWidth) {
        std::array<int, panelWidth> chosen{};
        for (size_t w = 0; w < panelWidth; ++w) // The last window fills up its panel.
            chosen[w] = windows[std::min(first + w, windows.size() - 1)];
        for (int i = 0; i < m_length; ++i) {
            const int offset =
                i / (m_side * m_side) * canvas.planeStride() + i / m_side % m_side * canvas.stride() + i % m_side;
            std::ranges::transform(chosen, &gathered[m_rowOffsets[i]],
                                   [cells = canvas.planar() + offset](int window) { return cells[window]; });
        }
        const kernels::Rows panel{&panels[first * m_length], panelWidth};
        kernels::weightedSums(gathered.data(), m_rowOffsets, m_whitening, panelWidth, panel);
        std::array<float, panelWidth> scales{};
        for (int i = 0; i < m_length; ++i) {
            for (int w = 0; w < panelWidth; ++w)
                scales[w] += panel[i][w] * panel[i][w];
        }
        for (float& scale : scales)
            scale = 1 / std::sqrt(scale + m_floorSquared);
        for (int i = 0; i < m_length; ++i) {
            for (int w = 0; w < panelWidth; ++w)
                panel[i][w] *= scales[w];
        }
    }
    return panels.data();
}

void WhitenedSet::cosinesOf(const float* panels, int windowCount, size_t first, size_t count, kernels::Rows out) const
{
    for (int x = 0; x < windowCount; x += panelWidth)
        kernels::weightedSums(panels + ptrdiff_t(x) * m_length, m_rowOffsets,
                              std::span(m_prototypes).subspan(first * m_length, count * m_length),
                              std::min(panelWidth, wholeVectors(windowCount - x)), {out.first + x, out.stride});
}

void WhitenedSet::search(const Canvas& canvas, std::span<const int> windows, std::span<Nearest> nearest) const
{
    constexpr size_t together = 48;
    const float* panels = panelsOf(canvas, windows);
    const int width = wholeVectors(int(windows.size()));
    Buffer<float> storage(together * mostWindows, 0.0F);
    const kernels::Rows cosines{storage.data(), mostWindows};
    for (size_t first = 0; first < nearest.size(); first += together) {
        const size_t count = std::min(together, nearest.size() - first);
        cosinesOf(panels, width, first, count, cosines);
        for (size_t m = 0; m < count; ++m) {
            const float best = kernels::greatest(cosines[ptrdiff_t(m)], width);
            if (distanceOf(best) > nearest[first + m].distance())
                continue;
            const int found = kernels::firstReaching(cosines[ptrdiff_t(m)], width, best);
            nearest[first + m].offer(distanceOf(best), windows[found]);
        }
    }
}

std::vector<float> WhitenedSet::distances(const Canvas& canvas, std::span<const int> windows, int prototype) const
{
    Buffer<float> cosines(mostWindows);
    std::vector<float> distances;
    for (size_t first = 0; first < windows.size(); first += mostWindows) {
        const auto some = windows.subspan(first, std::min(mostWindows, windows.size() - first));
        cosinesOf(panelsOf(canvas, some), int(some.size()), prototype, 1, {cosines.data(), 0});
        for (size_t w = 0; w < some.size(); ++w)
            distances.push_back(distanceOf(cosines[w]));
    }
    return distances;
}

} // namespace hmax
