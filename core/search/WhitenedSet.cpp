#include "core/search/WhitenedSet.h"

#include "core/base/LinearAlgebra.h"
#include "core/kernels/Bounds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

using kernels::boundGroup;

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
    : m_side(prototypes.side), m_length(prototypes.length()), m_whitening(whiteningOf(prototypes)),
      m_groups(size_t(divideUp(prototypes.count(), boundGroup)) * boundGroup * m_length, 0.0F)
{
    double energies = 0;
    for (int p = 0; p < prototypes.count(); ++p) {
        energies += energyOf(product(m_whitening, prototypes.prototype(p)));
        const std::vector<float> values = normalised(prototypes.prototype(p), false);
        for (int i = 0; i < m_length; ++i)
            m_groups[(size_t(p / boundGroup) * m_length + i) * boundGroup + p % boundGroup] = values[i];
    }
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
    const size_t panelSize = size_t(m_length + 1) * vectorSlack;
    thread_local Buffer<float> panels;
    thread_local Buffer<float> gathered;
    panels.resize(divideUp(int(windows.size()), vectorSlack) * panelSize);
    gathered.resize(panelSize);
    std::vector<int> cellOffsets;
    std::vector<int> rowOffsets;
    for (int i = 0; i < m_length; ++i) {
        cellOffsets.push_back(i / (m_side * m_side) * canvas.planeStride() + i / m_side % m_side * canvas.stride() +
                              i % m_side);
        rowOffsets.push_back(i * vectorSlack);
    }

    for (size_t first = 0; first < windows.size(); first += vectorSlack) {
        for (size_t w = 0; w < vectorSlack; ++w) { // The last window fills up its panel.
            const float* window = canvas.planar() + windows[std::min(first + w, windows.size() - 1)];
            for (int i = 0; i < m_length; ++i)
                gathered[size_t(i) * vectorSlack + w] = window[cellOffsets[i]];
        }
        const kernels::Rows panel{&panels[first / vectorSlack * panelSize], vectorSlack};
        kernels::weightedSums(gathered.data(), rowOffsets, m_whitening, vectorSlack, panel);
        std::array<float, vectorSlack> scales{};
        for (int i = 0; i < m_length; ++i) {
            for (int w = 0; w < vectorSlack; ++w)
                scales[w] += panel[i][w] * panel[i][w];
        }
        for (float& scale : scales)
            scale = 1 / std::sqrt(scale + m_floorSquared);
        for (int i = 0; i < m_length; ++i) {
            for (int w = 0; w < vectorSlack; ++w)
                panel[i][w] *= scales[w];
        }
        std::fill_n(panel[m_length], vectorSlack, 0.0F); // With no size, a score is the plain product.
    }
    return panels.data();
}

void WhitenedSet::search(const Canvas& canvas, std::span<const int> windows, std::span<Nearest> nearest) const
{
    const float* panels = panelsOf(canvas, windows);
    Buffer<float> storage(boundGroup * mostWindows, 0.0F);
    const kernels::Rows cosines{storage.data(), mostWindows};
    std::array<int, mostWindows> found{};
    for (size_t first = 0; first < nearest.size(); first += boundGroup) {
        std::array<float, boundGroup> best{};
        kernels::scorePanels(Metric::Dot, panels, divideUp(int(windows.size()), vectorSlack), m_length,
                             &m_groups[first * m_length], cosines, best.data());
        for (size_t m = 0; m < boundGroup && first + m < nearest.size(); ++m) {
            if (distanceOf(best[m]) > nearest[first + m].distance())
                continue;
            kernels::indicesReaching(cosines[ptrdiff_t(m)], int(windows.size()), best[m], found.data());
            nearest[first + m].offer(distanceOf(best[m]), windows[found[0]]);
        }
    }
}

std::vector<float> WhitenedSet::distances(const Canvas& canvas, std::span<const int> windows, int prototype) const
{
    Buffer<float> storage(boundGroup * mostWindows);
    std::vector<float> distances;
    for (size_t first = 0; first < windows.size(); first += mostWindows) {
        const auto some = windows.subspan(first, std::min(mostWindows, windows.size() - first));
        std::array<float, boundGroup> best{};
        kernels::scorePanels(Metric::Dot, panelsOf(canvas, some), divideUp(int(some.size()), vectorSlack), m_length,
                             &m_groups[size_t(prototype / boundGroup) * boundGroup * m_length],
                             {storage.data(), mostWindows}, best.data());
        for (size_t w = 0; w < some.size(); ++w)
            distances.push_back(distanceOf(storage[prototype % boundGroup * mostWindows + w]));
    }
    return distances;
}

} // namespace hmax
