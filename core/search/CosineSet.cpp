#include "core/search/CosineSet.h"

#include "core/algebra/Matrix.h"
#include "core/base/LinearAlgebra.h"
#include "core/kernels/Bounds.h"
#include "core/kernels/Winners.h"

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

double energyOf(std::span<const float> values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

float distanceOf(float cosine)
{
    return std::max(0.0F, 2 - 2 * cosine);
}

/// The matrix, which may be empty for the identity, times each of the rows of `length` values.
std::vector<float> transformed(const std::vector<float>& matrix, std::span<const float> rows, int length)
{
    if (matrix.empty())
        return {rows.begin(), rows.end()};
    const auto rowsOf = [length](std::span<const float> values) {
        Matrix padded(int(values.size() / length), length);
        for (int row = 0; row < padded.rows(); ++row)
            std::ranges::copy(values.subspan(size_t(row) * length, length), padded[row].begin());
        return padded;
    };
    const std::vector<double> products = rowProducts(rowsOf(rows), rowsOf(matrix));
    return {products.begin(), products.end()};
}

/// The values of the first windows, one row a value. The last window fills up the panel.
void gather(const Canvas& canvas, std::span<const int> windows, int side, kernels::Rows panel)
{
    std::array<int, panelWidth> chosen{};
    for (size_t w = 0; w < panelWidth; ++w)
        chosen[w] = windows[std::min(w, windows.size() - 1)];
    int row = 0;
    for (ptrdiff_t plane = 0; plane < canvas.planes(); ++plane) {
        for (ptrdiff_t y = 0; y < side; ++y) {
            const float* cells = canvas.planar() + plane * canvas.planeStride() + y * canvas.stride();
            for (int x = 0; x < side; ++x)
                std::ranges::transform(chosen, panel[row++], [=](int window) { return cells[window + x]; });
        }
    }
}

void scaleByLength(std::span<float> vector, double floorSquared)
{
    const double length = std::sqrt(energyOf(vector) + floorSquared);
    for (float& value : vector)
        value = float(value / length);
}

} // namespace

CosineSet::CosineSet(const PrototypeSet& prototypes, const MatchSettings& settings)
    : m_side(prototypes.side), m_length(prototypes.length()),
      m_components(prototypes.whitening ? prototypes.whitening->components() : m_length), m_learnt(prototypes.whitening)
{
    if (m_learnt)
        m_matrix = m_learnt->matrix;
    else if (settings.whitening)
        m_matrix = whiteningOf(prototypes);
    m_prototypes = transformed(m_matrix, prototypes.values, m_length);
    if (!m_learnt && settings.whitening) {
        const double meanEnergy = energyOf(m_prototypes) / prototypes.count();
        m_floorSquared = float(std::max(1e-8, settings.contrastFloor * settings.contrastFloor * meanEnergy));
    }
    for (int index = 0; index < prototypes.count(); ++index) {
        const auto vector = std::span(m_prototypes).subspan(size_t(index) * m_components, m_components);
        if (m_learnt)
            std::ranges::transform(vector, m_learnt->centre, vector.begin(), std::minus());
        scaleByLength(vector, 1e-12);
    }
    for (int i = 0; i < m_length; ++i)
        m_rowOffsets.push_back(i * panelWidth);
}

std::vector<float> CosineSet::normalised(std::span<const float> values, bool isWindow) const
{
    std::vector<float> vector = transformed(m_matrix, values, m_length);
    if (m_learnt) {
        const double contrast = isWindow ? std::hypot(std::sqrt(energyOf(values)), m_learnt->floor) : 1;
        for (int i = 0; i < m_components; ++i)
            vector[i] = float(vector[i] / contrast - m_learnt->centre[i]);
    }
    scaleByLength(vector, isWindow ? m_floorSquared : 1e-12);
    return vector;
}

std::vector<double> CosineSet::cosines(std::span<const float> window) const
{
    const std::vector<float> vector = normalised(window, true);
    std::vector<double> all;
    for (auto prototype = m_prototypes.begin(); prototype != m_prototypes.end(); prototype += m_components)
        all.push_back(std::inner_product(vector.begin(), vector.end(), prototype, 0.0));
    return all;
}

double CosineSet::strengthOf(std::span<const float> window) const
{
    const double norm = std::sqrt(energyOf(window));
    return m_learnt ? norm / std::hypot(norm, m_learnt->floor) : 1;
}

const float* CosineSet::panelsOf(const Canvas& canvas, std::span<const int> windows, std::span<float> strengths) const
{
    const size_t panelSize = size_t(m_components) * panelWidth;
    thread_local Buffer<float> panels;
    thread_local Buffer<float> gathered;
    panels.resize(divideUp(int(windows.size()), panelWidth) * panelSize);
    gathered.resize(size_t(m_length) * panelWidth);
    std::ranges::fill(strengths, 1.0F);
    for (size_t first = 0; first < windows.size(); first += panelWidth) {
        const kernels::Rows panel{&panels[first * m_components], panelWidth};
        const kernels::Rows values = m_matrix.empty() ? panel : kernels::Rows{gathered.data(), panelWidth};
        gather(canvas, windows.subspan(first), m_side, values);
        if (!m_matrix.empty())
            kernels::weightedSums(values[0], m_rowOffsets, m_matrix, panelWidth, panel);

        std::array<float, panelWidth> scales{};
        if (m_learnt) {
            kernels::columnEnergies(values, m_length, panelWidth, scales.data());
            for (size_t w = 0; w < panelWidth; ++w) {
                const float energy = scales[w];
                scales[w] = 1 / std::sqrt(energy + m_learnt->floor * m_learnt->floor);
                if (first + w < strengths.size())
                    strengths[first + w] = std::sqrt(energy) * scales[w];
            }
            for (int i = 0; i < m_components; ++i)
                std::ranges::transform(
                    scales, std::span(panel[i], panelWidth), panel[i],
                    [centre = m_learnt->centre[i]](float scale, float value) { return value * scale - centre; });
        }
        kernels::columnEnergies(panel, m_components, panelWidth, scales.data());
        for (float& scale : scales)
            scale = 1 / std::sqrt(scale + m_floorSquared);
        for (int i = 0; i < m_components; ++i) {
            for (int w = 0; w < panelWidth; ++w)
                panel[i][w] *= scales[w];
        }
    }
    return panels.data();
}

void CosineSet::cosinesOf(const float* panels, int windowCount, size_t first, size_t count, kernels::Rows out) const
{
    for (int x = 0; x < windowCount; x += panelWidth)
        kernels::weightedSums(panels + ptrdiff_t(x) * m_components, std::span(m_rowOffsets).first(m_components),
                              std::span(m_prototypes).subspan(first * m_components, count * m_components),
                              std::min(panelWidth, wholeVectors(windowCount - x)), {out.first + x, out.stride});
}

void CosineSet::search(const Canvas& canvas, std::span<const int> windows, std::span<Nearest> nearest) const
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

void CosineSet::findWinners(const Canvas& canvas, std::span<const int> windows, std::span<Winner> winners,
                            std::span<float> strengths) const
{
    constexpr size_t together = 48;
    const float* panels = panelsOf(canvas, windows, strengths);
    const int width = wholeVectors(int(windows.size()));
    const size_t each = winners.size() / windows.size();
    Buffer<float> storage((together + each) * mostWindows, -INFINITY);
    Buffer<int32_t> numbers(each * mostWindows, 0);
    const kernels::Rows cosines{storage.data(), mostWindows};
    const kernels::Leaders leaders{{cosines[together], mostWindows}, {numbers.data(), mostWindows}, int(each)};
    const size_t prototypes = m_prototypes.size() / m_components;
    for (size_t first = 0; first < prototypes; first += together) {
        const size_t count = std::min(together, prototypes - first);
        cosinesOf(panels, width, first, count, cosines);
        kernels::enterRows(cosines, int(first), int(count), width, leaders);
    }
    for (size_t i = 0; i < winners.size(); ++i) {
        const auto place = ptrdiff_t(i % each);
        winners[i] = {leaders.rows[place][i / each], leaders.values[place][i / each]};
    }
}

std::vector<float> CosineSet::distances(const Canvas& canvas, std::span<const int> windows, int prototype) const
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
