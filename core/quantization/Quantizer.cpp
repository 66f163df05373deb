#include "core/quantization/Quantizer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// The integrals of p, x p and x^2 p up to some x.
struct Moments {
    double mass = 0;
    double first = 0;
    double second = 0;

    Moments extended(double density, double from, double to) const
    {
        const double added = density * (to - from);
        return {mass + added, first + added * (from + to) / 2,
                second + added * (from * from + from * to + to * to) / 3};
    }
};

class Density {
public:
    explicit Density(const Histogram& histogram) : m_histogram(histogram), m_width(histogram.binWidth()), m_below(1)
    {
        m_below.reserve(histogram.counts.size() + 1);
        for (size_t bin = 0; bin < histogram.counts.size(); ++bin)
            m_below.push_back(m_below.back().extended(histogram.counts[bin] / m_width, edge(bin), edge(bin + 1)));
    }

    /// Sets the quantizer's error, and returns the centroids of its intervals.
    std::vector<double> assess(Quantizer& quantizer) const
    {
        const std::vector<double>& levels = quantizer.levels;
        std::vector<double> centroids(levels.size());
        double error = 0;
        Moments from;
        for (size_t i = 0; i < levels.size(); ++i) {
            const Moments to = i + 1 < levels.size() ? upTo((levels[i] + levels[i + 1]) / 2) : m_below.back();
            const double mass = to.mass - from.mass;
            const double first = to.first - from.first;
            error += to.second - from.second - 2 * levels[i] * first + levels[i] * levels[i] * mass;
            centroids[i] = mass > 1e-9 * m_below.back().mass ? first / mass : levels[i];
            from = to;
        }
        quantizer.error = from.mass > 0 ? std::max(0.0, error / from.mass) : 0;
        return centroids;
    }

private:
    double edge(size_t bin) const { return m_histogram.low + double(bin) * m_width; }

    Moments upTo(double x) const
    {
        const auto bin =
            size_t(std::clamp((x - m_histogram.low) / m_width, 0.0, double(m_histogram.counts.size() - 1)));
        return m_below[bin].extended(m_histogram.counts[bin] / m_width, edge(bin), x);
    }

    const Histogram& m_histogram;
    double m_width;
    std::vector<Moments> m_below;
};

std::vector<double> evenLevels(const Histogram& histogram, int count)
{
    const auto [low, high] = histogram.occupied();
    std::vector<double> levels(count);
    for (int i = 0; i < count; ++i)
        levels[i] = low + (high - low) * (i + 0.5) / count;
    return levels;
}

/// Levels as dense as the cube root of p, which is where very many levels end up (Panter and Dite).
std::vector<double> cubeRootLevels(const Histogram& histogram, int count)
{
    std::vector<double> below(1);
    for (const double binCount : histogram.counts)
        below.push_back(below.back() + std::cbrt(binCount));
    std::vector<double> levels(count);
    for (int i = 0; i < count; ++i) {
        const double wanted = below.back() * (i + 0.5) / count;
        const size_t bin = std::ranges::upper_bound(below, wanted) - below.begin() - 1;
        levels[i] = histogram.edge(bin) + histogram.binWidth() * (wanted - below[bin]) / (below[bin + 1] - below[bin]);
    }
    return levels;
}

} // namespace

std::vector<double> Quantizer::thresholds() const
{
    std::vector<double> midpoints;
    for (size_t i = 1; i < levels.size(); ++i)
        midpoints.push_back((levels[i - 1] + levels[i]) / 2);
    return midpoints;
}

Quantizer uniformQuantizer(const Histogram& histogram, int levels)
{
    Quantizer quantizer{evenLevels(histogram, levels)};
    Density(histogram).assess(quantizer);
    return quantizer;
}

std::vector<Quantizer> lloydMaxSteps(const Histogram& histogram, int levels)
{
    // From an even start the iterations needed grow with the square of the levels, so many levels start closer.
    const bool startEven = levels <= 16 || histogram.total() == 0;
    const size_t mostSteps = startEven ? 1000 : 50;
    const Density density(histogram);
    std::vector<Quantizer> steps;
    Quantizer next{startEven ? evenLevels(histogram, levels) : cubeRootLevels(histogram, levels)};
    while (steps.size() < mostSteps) {
        std::vector<double> centroids = density.assess(next);
        if (!steps.empty() && next.error >= steps.back().error * (1 - 1e-8))
            break;
        steps.push_back(next);
        next.levels = std::move(centroids);
    }
    return steps;
}

Quantizer fitQuantizer(const Histogram& histogram, int levels, QuantizerKind kind)
{
    return kind == QuantizerKind::Uniform ? uniformQuantizer(histogram, levels)
                                          : lloydMaxSteps(histogram, levels).back();
}

} // namespace hmax
