#pragma once

#include <span>
#include <vector>

namespace hmax {

/// How far two series agree, over the pairs in which both values are known.
class Agreement {
public:
    void add(std::span<const float> a, std::span<const float> b);

    size_t count() const { return m_count; }

    /// Unknown without pairs.
    double rmsError() const;
    double largestError() const { return m_largest; }

    /// Pearson's. If a series is constant it is 1 where the two are equal, and otherwise unknown.
    double correlation() const;

private:
    size_t m_count = 0;
    double m_a = 0;
    double m_b = 0;
    double m_aa = 0;
    double m_bb = 0;
    double m_ab = 0;
    double m_largest = 0;
};

/// Spearman's, with tied values sharing their mean rank.
double rankCorrelation(std::span<const float> a, std::span<const float> b);

double median(std::vector<double> values);

double mean(std::span<const double> values);
/// The sample's standard deviation; 0 for one value.
double deviation(std::span<const double> values);
/// The two-sided p-value that pairs differ. Unknown for a single pair.
double pairedTTest(std::span<const double> a, std::span<const double> b);

} // namespace hmax
