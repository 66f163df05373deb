#include "core/analysis/Statistics.h"

#include "core/data/Stack.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace hmax {
namespace {

std::vector<float> ranks(const std::vector<float>& values)
{
    std::vector<size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) { return values[i]; });
    std::vector<float> rank(values.size());
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && values[order[end]] == values[order[first]])
            ++end;
        for (size_t i = first; i < end; ++i)
            rank[order[i]] = float(first + end - 1) / 2;
    }
    return rank;
}

} // namespace

void Agreement::add(std::span<const float> a, std::span<const float> b)
{
    Agreement sums = *this; // A local copy stays in registers.
    for (size_t i = 0; i < a.size(); ++i) {
        const double x = a[i];
        const double y = b[i];
        if (std::isnan(x - y))
            continue;
        ++sums.m_count;
        sums.m_a += x;
        sums.m_b += y;
        sums.m_aa += x * x;
        sums.m_bb += y * y;
        sums.m_ab += x * y;
        sums.m_largest = std::max(sums.m_largest, std::abs(x - y));
    }
    *this = sums;
}

double Agreement::rmsError() const
{
    return m_count == 0 ? unknown : std::sqrt(std::max(0.0, m_aa + m_bb - 2 * m_ab) / double(m_count));
}

double Agreement::correlation() const
{
    if (m_count == 0)
        return unknown;
    if (m_largest == 0)
        return 1;
    const auto n = double(m_count);
    const double spreadA = m_aa - m_a * m_a / n;
    const double spreadB = m_bb - m_b * m_b / n;
    if (spreadA <= 1e-12 * m_aa || spreadB <= 1e-12 * m_bb)
        return unknown;
    return std::clamp((m_ab - m_a * m_b / n) / std::sqrt(spreadA * spreadB), -1.0, 1.0);
}

double rankCorrelation(std::span<const float> a, std::span<const float> b)
{
    std::vector<float> knownA;
    std::vector<float> knownB;
    for (size_t i = 0; i < a.size(); ++i) {
        if (!std::isnan(a[i] - b[i])) {
            knownA.push_back(a[i]);
            knownB.push_back(b[i]);
        }
    }
    Agreement agreement;
    agreement.add(ranks(knownA), ranks(knownB));
    return agreement.correlation();
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double mean(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double deviation(std::span<const double> values)
{
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / std::max(1.0, double(values.size()) - 1));
}

double pairedTTest(std::span<const double> a, std::span<const double> b)
{
    if (a.size() < 2)
        return unknown;
    std::vector<double> changes(a.size());
    std::ranges::transform(a, b, changes.begin(), std::minus());
    const auto count = double(a.size());
    if (deviation(changes) == 0)
        return changes[0] == 0 ? 1 : 0;
    const double t = std::abs(mean(changes)) / deviation(changes) * std::sqrt(count);
    return 2 * cdf(complement(boost::math::students_t(count - 1), t));
}

} // namespace hmax
