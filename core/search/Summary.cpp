#include "core/search/Summary.h"

#include "core/data/Buffer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace hmax {
namespace {

using Basis = std::vector<std::vector<float>>;

Basis orthonormalBasis(int length, int count, double (*phase)(int wave, int position, int length))
{
    Basis basis(count, std::vector<float>(length));
    for (int wave = 0; wave < count; ++wave) {
        double energy = 0;
        for (int i = 0; i < length; ++i)
            energy += std::pow(std::cos(phase(wave, i, length)), 2);
        for (int i = 0; i < length; ++i)
            basis[wave][i] = float(std::cos(phase(wave, i, length)) / std::sqrt(energy));
    }
    return basis;
}

/// The cosine transform, for rows and columns.
double cosinePhase(int wave, int position, int length)
{
    return std::numbers::pi * wave * (position + 0.5) / length;
}

/// The real Fourier transform, since orientation is circular.
double fourierPhase(int wave, int position, int length)
{
    const int frequency = (wave + 1) / 2;
    const bool sine = wave > 0 && wave % 2 == 0;
    return std::numbers::pi * (2.0 * frequency * position / length - (sine ? 0.5 : 0));
}

std::vector<float> outer(const std::vector<float>& overPlanes, const std::vector<float>& overRows)
{
    std::vector<float> product;
    for (const float planeWeight : overPlanes) {
        for (const float rowWeight : overRows)
            product.push_back(planeWeight * rowWeight);
    }
    return product;
}

// More coefficients cost more for every pair, and leave fewer pairs to evaluate in full. This follows
// the optimum measured on photographs, which is broad.
int waveCount(int planes, int side)
{
    return std::min(planes * side * side, int((12 + side + side * side / 3.0) * std::sqrt(planes / 3.0)));
}

/// The energy of each coefficient over a few of the prototypes.
std::vector<double> coefficientEnergies(const Summary& summary, const PrototypeSet& prototypes)
{
    constexpr int sampled = 48;
    const Summary::Pass pass(summary, prototypes.side, prototypes.side * prototypes.side);
    Buffer<float> window(size_t(2) * (prototypes.length() + vectorSlack), 0.0F);
    Buffer<float> rows(size_t(summary.coefficients() + 1) * vectorSlack);
    std::vector<double> energies(summary.coefficients());
    for (int p = 0; p < prototypes.count(); p += divideUp(prototypes.count(), sampled)) {
        std::ranges::copy(prototypes.prototype(p), window.begin());
        pass.apply(window.data(), 1, {rows.data(), vectorSlack});
        for (size_t k = 0; k < energies.size(); ++k)
            energies[k] += rows[k * vectorSlack] * rows[k * vectorSlack];
    }
    return energies;
}

} // namespace

void Summary::addSeparable(const std::vector<float>& first, const std::vector<float>& seconds)
{
    if (seconds.empty())
        return;
    m_first.insert(m_first.end(), first.begin(), first.end());
    m_seconds.push_back(seconds);
    m_coefficients += int(seconds.size()) / m_side;
}

Summary Summary::waves(const PrototypeSet& prototypes)
{
    const int side = prototypes.side;
    const Basis overPlanes = orthonormalBasis(prototypes.planes, prototypes.planes, fourierPhase);
    const Basis overCells = orthonormalBasis(side, std::min(side, 10), cosinePhase);
    const auto keeping = [&](const auto& isKept) {
        Summary summary(prototypes.planes, side);
        size_t index = 0;
        for (const std::vector<float>& planeWave : overPlanes) {
            for (const std::vector<float>& rowWave : overCells) {
                std::vector<float> seconds;
                for (const std::vector<float>& columnWave : overCells) {
                    if (isKept(index++))
                        seconds.insert(seconds.end(), columnWave.begin(), columnWave.end());
                }
                summary.addSeparable(outer(planeWave, rowWave), seconds);
            }
        }
        return summary;
    };

    std::vector<double> energies = coefficientEnergies(keeping([](size_t) { return true; }), prototypes);
    energies[0] = std::numeric_limits<double>::max(); // The mean stays first.
    std::vector<size_t> ranking(energies.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, std::greater(), [&](size_t k) { return energies[k]; });
    ranking.resize(std::min(ranking.size(), size_t(waveCount(prototypes.planes, side))));
    return keeping([&](size_t k) { return std::ranges::find(ranking, k) != ranking.end(); });
}

Summary Summary::blocks(int planes, int side)
{
    Summary summary(planes, side);
    summary.m_blocks = true;
    summary.m_coefficients = planes * (side / 2) * (side / 2);
    return summary;
}

Summary Summary::directions(int planes, int side, std::vector<float> filters)
{
    Summary summary(planes, side);
    summary.m_coefficients = int(filters.size()) / (planes * side * side);
    summary.m_first = std::move(filters);
    return summary;
}

int Summary::multiplies() const
{
    return int(m_first.size()) + (m_seconds.empty() ? 0 : m_coefficients * m_side) + 2 * m_side;
}

Summary::Pass::Pass(const Summary& summary, int rowStride, int planeStride)
    : m_summary(summary), m_rowStride(rowStride), m_rowOffsets(summary.m_side), m_ones(summary.m_side, 1)
{
    std::iota(m_rowOffsets.begin(), m_rowOffsets.end(), 0);
    const int spacing = summary.m_blocks ? 2 : 1;
    const int columns = summary.m_seconds.empty() ? summary.m_side : 1;
    for (int plane = 0; plane < summary.m_planes; ++plane) {
        for (int y = 0; y + spacing <= summary.m_side; y += spacing) {
            for (int x = 0; x + spacing <= columns; x += spacing)
                m_firstOffsets.push_back(plane * planeStride + y * rowStride + x);
        }
    }
    for (const int y : m_rowOffsets)
        m_energyOffsets.push_back(summary.m_planes * planeStride + y * rowStride);
}

void Summary::Pass::apply(const float* topLeft, int width, kernels::Rows out) const
{
    const int side = m_summary.m_side;
    const std::vector<std::vector<float>>& seconds = m_summary.m_seconds;
    const int covered = width + side - 1;
    const int stride = wholeVectors(covered) + vectorSlack;
    thread_local Buffer<float> scratch;
    scratch.resize(std::max(scratch.size(), (seconds.size() + 1) * stride), 0.0F);
    const kernels::Rows columns{scratch.data(), stride};

    kernels::weightedSums(topLeft, m_energyOffsets, m_ones, covered, columns);
    kernels::weightedSums(columns[0], m_rowOffsets, m_ones, width, {out[m_summary.m_coefficients], out.stride});
    if (m_summary.m_blocks)
        return kernels::blockSums(topLeft, m_firstOffsets, m_rowStride, width, out);
    if (seconds.empty())
        return kernels::weightedSums(topLeft, m_firstOffsets, m_summary.m_first, width, out);

    kernels::weightedSums(topLeft, m_firstOffsets, m_summary.m_first, covered, columns);
    ptrdiff_t coefficient = 0;
    for (size_t i = 0; i < seconds.size(); ++i) {
        kernels::weightedSums(columns[ptrdiff_t(i)], m_rowOffsets, seconds[i], width, {out[coefficient], out.stride});
        coefficient += ptrdiff_t(seconds[i].size()) / side;
    }
}

} // namespace hmax
