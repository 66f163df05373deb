#include "core/analysis/Statistics.h"

#include "core/kernels/Moments.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <bit>
#include <boost/math/distributions/students_t.hpp>
#include <hwy/contrib/sort/vqsort.h>

namespace hmax {

std::vector<int> risingOrder(std::span<const float> values)
{
    // Each key holds the value's bits, turned so that they sort as whole numbers, above its index.
    std::vector<uint64_t> keys;
    keys.reserve(values.size());
    for (size_t i = 0; i < values.size(); ++i) {
        const auto bits = std::bit_cast<uint32_t>(values[i] + 0.0F); // Which makes -0 into 0.
        const uint32_t sortable = bits >> 31 ? ~bits : bits | 1U << 31;
        if (!std::isnan(values[i]))
            keys.push_back(uint64_t(sortable) << 32 | i);
    }
    const hwy::Sorter sorter; // Not kept: on ARM64 its buffer fits only the vector target that it was made under.
    sorter(keys.data(), keys.size(), hwy::SortAscending());
    std::vector<int> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](uint64_t key) { return int(uint32_t(key)); });
    return order;
}

void replaceByRanks(std::span<float> values)
{
    const std::vector<int> order = risingOrder(values);
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        const float value = values[order[first]];
        while (end < order.size() && values[order[end]] == value)
            ++end;
        for (size_t i = first; i < end; ++i)
            values[order[i]] = float(first + end - 1) / 2;
    }
}

void Moments::add(std::span<const float> values)
{
    Moments sums = *this; // A local copy stays in registers.
    for (const double value : values) {
        if (std::isnan(value))
            continue;
        sums.m_count += 1;
        sums.m_sum += value;
        sums.m_squares += value * value;
    }
    *this = sums;
}

Moments& Moments::operator+=(const Moments& other)
{
    m_count += other.m_count;
    m_sum += other.m_sum;
    m_squares += other.m_squares;
    return *this;
}

Spread Moments::spread() const
{
    if (m_count == 0)
        return {};
    const double about = m_squares - m_sum * m_sum / m_count;
    const bool onlyRounding = about <= 1e-11 * m_squares;
    return {m_sum / m_count, onlyRounding ? 0 : std::sqrt(about / (m_count - 1))};
}

PairedSums& PairedSums::operator+=(const PairedSums& other)
{
    m_count += other.m_count;
    m_a += other.m_a;
    m_b += other.m_b;
    m_aa += other.m_aa;
    m_bb += other.m_bb;
    m_ab += other.m_ab;
    m_largest = std::max(m_largest, other.m_largest);
    return *this;
}

PairedSums PairedSums::standardised(const Spread& ofA, const Spread& ofB) const
{
    const double a = ofA.mean;
    const double b = ofB.mean;
    PairedSums sums = *this;
    sums.m_a = (m_a - m_count * a) * ofA.scale();
    sums.m_b = (m_b - m_count * b) * ofB.scale();
    sums.m_aa = (m_aa - 2 * a * m_a + m_count * a * a) * ofA.scale() * ofA.scale();
    sums.m_bb = (m_bb - 2 * b * m_b + m_count * b * b) * ofB.scale() * ofB.scale();
    sums.m_ab = (m_ab - a * m_b - b * m_a + m_count * a * b) * ofA.scale() * ofB.scale();
    return sums;
}

void PairedSums::add(std::span<const float> a, std::span<const float> b)
{
    const kernels::PairedMoments more = kernels::pairedMoments(a, b);
    m_count += more.count;
    m_a += more.a;
    m_b += more.b;
    m_aa += more.aa;
    m_bb += more.bb;
    m_ab += more.ab;
    m_largest = std::max(m_largest, more.largestDifference);
}

double PairedSums::rmsError() const
{
    return m_count == 0 ? unknown : std::sqrt(std::max(0.0, m_aa + m_bb - 2 * m_ab) / m_count);
}

double PairedSums::correlation() const
{
    if (m_count == 0)
        return unknown;
    if (m_largest == 0 && m_aa == m_bb)
        return 1;
    const double n = m_count;
    const double spreadA = m_aa - m_a * m_a / n;
    const double spreadB = m_bb - m_b * m_b / n;
    if (spreadA <= 1e-12 * m_aa || spreadB <= 1e-12 * m_bb)
        return unknown;
    return std::clamp((m_ab - m_a * m_b / n) / std::sqrt(spreadA * spreadB), -1.0, 1.0);
}

double correlation(std::span<const float> a, std::span<const float> b)
{
    PairedSums sums;
    sums.add(a, b);
    return sums.correlation();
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
    replaceByRanks(knownA);
    replaceByRanks(knownB);
    return correlation(knownA, knownB);
}

double quantileOf(std::vector<double> values, double share)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return unknown;
    std::ranges::sort(values);
    const double place = share * double(values.size() - 1);
    const double below = values[size_t(std::floor(place))];
    const double above = values[size_t(std::ceil(place))];
    return std::lerp(below, above, place - std::floor(place));
}

double median(std::vector<double> values)
{
    return quantileOf(std::move(values), 0.5);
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

Estimate Estimate::ofMean(std::span<const double> values)
{
    return {mean(values), deviation(values) / std::sqrt(values.size()), int(values.size()) - 1};
}

double Estimate::margin() const
{
    return freedom < 1 ? unknown : standardError * quantile(boost::math::students_t(freedom), 0.975);
}

double Estimate::pValue() const
{
    if (freedom < 1)
        return unknown;
    if (standardError == 0)
        return value == 0 ? 1 : 0;
    return 2 * cdf(complement(boost::math::students_t(freedom), std::abs(value) / standardError));
}

} // namespace hmax
