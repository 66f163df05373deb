#pragma once

#include "core/data/Stack.h"

#include <span>
#include <vector>

namespace hmax {

struct Spread {
    double mean = 0;
    double deviation = 0;

    /// The factor that standardises. It is 0 for what never varied.
    double scale() const { return deviation > 0 ? 1 / deviation : 0; }
};

/// The sums behind a spread, over the values that are known.
class Moments {
public:
    void add(std::span<const float> values);
    Moments& operator+=(const Moments& other);
    Spread spread() const;

private:
    double m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

/// The sums behind the error and the correlation of two series, over the pairs in which both values are known.
class PairedSums {
public:
    void add(std::span<const float> a, std::span<const float> b);
    PairedSums& operator+=(const PairedSums& other);

    /// As if each series had first been standardised by its spread. The largest error keeps its own units.
    PairedSums standardised(const Spread& ofA, const Spread& ofB) const;

    /// Unknown without pairs.
    double rmsError() const;
    double largestError() const { return m_largest; }

    /// Pearson's. If a series is constant it is 1 where the two are equal, and otherwise unknown.
    double correlation() const;

private:
    double m_count = 0;
    double m_a = 0;
    double m_b = 0;
    double m_aa = 0;
    double m_bb = 0;
    double m_ab = 0;
    double m_largest = 0;
};

/// The indices of the known values, from the least to the greatest.
std::vector<int> risingOrder(std::span<const float> values);
/// Replaces each known value by its rank from 0. Equal values share their mean rank.
void replaceByRanks(std::span<float> values);

double correlation(std::span<const float> a, std::span<const float> b);
/// Spearman's, with tied values sharing their mean rank.
double rankCorrelation(std::span<const float> a, std::span<const float> b);

/// Between the two nearest values, as in NumPy. Unknown values are passed over.
double quantileOf(std::vector<double> values, double share);
double median(std::vector<double> values);

double mean(std::span<const double> values);
/// The sample's standard deviation; 0 for one value.
double deviation(std::span<const double> values);

/// A value whose error follows Student's distribution. Without degrees of freedom, all that follows from it is unknown.
struct Estimate {
    /// Of the mean of independent values.
    static Estimate ofMean(std::span<const double> values);

    /// The ends of the 95% interval.
    double low() const { return value - margin(); }
    double high() const { return value + margin(); }
    /// Two-sided, against a true value of 0.
    double pValue() const;
    double margin() const;

    double value = unknown;
    double standardError = 0;
    int freedom = 0;
};

} // namespace hmax
