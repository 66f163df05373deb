#include "core/analysis/Dissimilarity.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace hmax {
namespace {

/// The first and the end of each run of known features. Images of one shape have the same.
using KnownRuns = std::vector<std::pair<int, int>>;

/// Also sets the unknown features to 0.
KnownRuns takeKnownRuns(std::span<float> row)
{
    KnownRuns runs;
    for (int feature = 0; feature < int(row.size()); ++feature) {
        if (std::isnan(row[feature]))
            row[feature] = 0;
        else if (!runs.empty() && runs.back().second == feature)
            ++runs.back().second;
        else
            runs.emplace_back(feature, feature + 1);
    }
    return runs;
}

/// Of one row, over the features that it and some other row both know.
struct Sums {
    double count = 0;
    double sum = 0;
    double squares = 0;

    double spread() const { return squares - sum * sum / count; }
};

/// For each of the patterns of known features, in their order.
std::vector<Sums> sumsUnder(const std::vector<KnownRuns>& patterns, std::span<const float> row, const KnownRuns& own)
{
    std::vector<Sums> before(row.size() + 1);
    for (const auto& [first, end] : own)
        std::fill(&before[first + 1], &before[end] + 1, Sums{.count = 1});
    for (size_t i = 0; i < row.size(); ++i) {
        const double value = row[i];
        before[i + 1] = {before[i].count + before[i + 1].count, before[i].sum + value,
                         before[i].squares + value * value};
    }
    std::vector<Sums> sums;
    for (const KnownRuns& pattern : patterns) {
        Sums& total = sums.emplace_back();
        for (const auto& [first, end] : pattern) {
            total.count += before[end].count - before[first].count;
            total.sum += before[end].sum - before[first].sum;
            total.squares += before[end].squares - before[first].squares;
        }
    }
    return sums;
}

float dissimilarity(double product, const Sums& a, const Sums& b)
{
    constexpr double leastSpread = 1e-9; // Of rows of unit norm.
    if (!(a.spread() > leastSpread && b.spread() > leastSpread))
        return unknown;
    const double r = (product - a.sum * b.sum / a.count) / std::sqrt(a.spread() * b.spread());
    return float(std::clamp(1 - r, 0.0, 2.0));
}

} // namespace

void normaliseRows(Matrix& features, const Job& job)
{
    parallelFor(features.rows(), job, [&](int row) {
        Moments moments;
        moments.add(features[row]);
        const Spread spread = moments.spread();
        const auto known = double(std::ranges::count_if(features[row], [](float value) { return !std::isnan(value); }));
        const double scale = spread.deviation > 0 ? spread.scale() / std::sqrt(known - 1) : unknown;
        for (float& value : features[row])
            value = float((value - spread.mean) * scale);
    });
}

Matrix dissimilarities(Matrix normalised, const Job& job)
{
    const int count = normalised.rows();
    std::vector<KnownRuns> runs(count);
    parallelFor(count, job, [&](int row) { runs[row] = takeKnownRuns(normalised[row]); });
    std::vector<KnownRuns> patterns;
    std::vector<size_t> patternOfRow;
    std::map<KnownRuns, size_t> numbers;
    for (KnownRuns& own : runs) {
        const auto [entry, isNew] = numbers.try_emplace(own, patterns.size());
        if (isNew)
            patterns.push_back(std::move(own));
        patternOfRow.push_back(entry->second);
    }

    std::vector<std::vector<Sums>> sums(count);
    parallelFor(count, job,
                [&](int row) { sums[row] = sumsUnder(patterns, normalised[row], patterns[patternOfRow[row]]); });
    const std::vector<double> products = rowProducts(normalised, normalised, job);
    Matrix matrix(count, count);
    parallelFor(count, job, [&](int a) {
        for (int b = 0; b < a; ++b) {
            matrix[a][b] =
                dissimilarity(products[size_t(a) * count + b], sums[a][patternOfRow[b]], sums[b][patternOfRow[a]]);
            matrix[b][a] = matrix[a][b];
        }
    });
    return matrix;
}

std::vector<float> lowerTriangle(const Matrix& matrix)
{
    std::vector<float> values;
    for (int row = 1; row < matrix.rows(); ++row)
        values.insert(values.end(), matrix[row].begin(), matrix[row].begin() + row);
    return values;
}

} // namespace hmax
