#pragma once

#include <span>
#include <vector>

namespace hmax {

/// Counts in equal bins over [low, high], read as a density that is constant within each bin.
struct Histogram {
    double low = 0;
    double high = 1;
    std::vector<double> counts;

    /// For C1, which never exceeds 1.
    static Histogram forC1() { return {0, 1, std::vector<double>(2048)}; }

    double binWidth() const { return (high - low) / double(counts.size()); }
    double edge(size_t bin) const { return low + double(bin) * binWidth(); }
    double total() const;

    /// The outer edges of the bins that hold anything.
    std::pair<double, double> occupied() const;

    /// Passes over unknown values, and over zeros: cells that saw only the border or nothing at all.
    void addResponses(std::span<const float> values);
};

} // namespace hmax
