#include "core/similarity/Dissimilarity.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/similarity/KnownRuns.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

namespace hmax {
namespace {

/// Values that differ by less than this share of their layer's typical size differ only by rounding.
constexpr double rounding = 1e-5;

double squaresOf(std::span<const float> values)
{
    double squares = 0;
    for (const double value : values)
        squares += std::isnan(value) ? 0 : value * value;
    return squares;
}

/// Calls `work(columns)` for each block, once the block holds those columns of all the rows.
template <class Work>
void forEachBlock(const RowSource& source, size_t mostHeld, const Job& job, const Work& work)
{
    const int widest = int(std::clamp<size_t>(mostHeld / source.rows, 1, source.cols));
    const int blocks = divideUp(source.cols, widest);
    const int width = divideUp(source.cols, blocks);
    Matrix block(source.rows, width);
    std::atomic<int> done = 0;
    for (int first = 0; first < source.cols; first += width) {
        const Span columns{first, std::min(first + width, source.cols)};
        parallelFor(source.rows, job, [&](int row) {
            const std::vector<float> values = source.read(row);
            const auto rest = std::copy(values.begin() + first, values.begin() + columns.end, block[row].begin());
            std::fill(rest, block[row].end(), unknown);
            if (blocks > 1)
                job.report(++done, blocks * source.rows);
        });
        work(block, columns);
    }
}

/// Each unit's mean and deviation over the rows. A unit that varies only by rounding gets no deviation.
std::vector<Spread> unitSpreads(const RowSource& source, size_t mostHeld, const Job& job)
{
    constexpr int together = 256;
    std::vector<Spread> spreads(source.cols);
    forEachBlock(source, mostHeld, job, [&](const Matrix& block, Span columns) {
        parallelFor(divideUp(columns.size(), together), job, [&](int part) {
            const int first = part * together;
            std::vector<Moments> moments(std::min(together, columns.size() - first));
            for (int row = 0; row < block.rows(); ++row) {
                for (size_t i = 0; i < moments.size(); ++i)
                    moments[i].add(block[row].subspan(first + i, 1));
            }
            std::ranges::transform(moments, spreads.begin() + columns.begin + first, &Moments::spread);
        });
    });
    double squares = 0;
    for (const Spread& spread : spreads)
        squares += spread.mean * spread.mean + spread.deviation * spread.deviation;
    const double least = rounding * std::sqrt(squares / source.cols);
    for (Spread& spread : spreads)
        spread.deviation = spread.deviation > least ? spread.deviation : 0;
    return spreads;
}

/// To unit norm, about its mean or about 0. A row that has no direction becomes unknown.
void normalise(std::span<float> row, bool centred)
{
    Moments moments;
    moments.add(row);
    const Spread spread = moments.spread();
    const double centre = centred ? spread.mean : 0;
    for (float& value : row)
        value = float(value - centre);
    const double norm = centred && spread.deviation == 0 ? 0 : std::sqrt(squaresOf(row));
    const double scale = norm > 0 ? 1 / norm : unknown;
    for (float& value : row)
        value = float(value * scale);
}

/// Rows between which the metric follows from the Euclidean distance.
RowSource prepared(const RowSource& source, const RdmSettings& settings, size_t mostHeld, const Job& job)
{
    const auto spreads = std::make_shared<const std::vector<Spread>>(
        settings.standardise ? unitSpreads(source, mostHeld, job) : std::vector<Spread>());
    const auto read = [&source, spreads, metric = settings.metric](int row) {
        std::vector<float> values = source.read(row);
        for (size_t unit = 0; unit < spreads->size(); ++unit)
            values[unit] = float((values[unit] - (*spreads)[unit].mean) * (*spreads)[unit].scale());
        if (metric == RdmMetric::Spearman)
            replaceByRanks(values);
        if (metric != RdmMetric::Euclidean)
            normalise(values, metric != RdmMetric::Cosine);
        return values;
    };
    return {source.rows, source.cols, read};
}

RowSource sourceOf(const Matrix& features)
{
    const auto read = [&features](int row) { return std::vector(features[row].begin(), features[row].end()); };
    return {features.rows(), features.cols(), read};
}

/// One row of a pair.
struct Side {
    SharedSums own;    ///< Over all that it knows.
    SharedSums shared; ///< Over what the other knows too.
};

/// `squared` is their squared distance when unknown values count as 0.
float dissimilarity(RdmMetric metric, double squared, const Side& a, const Side& b)
{
    const double count = a.shared.count;
    const double squares = a.shared.squares + b.shared.squares;
    const double unshared = (a.own.squares - a.shared.squares) + (b.own.squares - b.shared.squares);
    const double apart = std::max(0.0, squared - unshared);
    if (count == 0)
        return unknown;
    if (metric == RdmMetric::Euclidean) { // Units that only one knows are taken to differ like the others.
        const double knownToEither = a.own.count + b.own.count - count;
        return apart <= rounding * rounding * squares ? 0 : float(std::sqrt(apart * knownToEither / count));
    }

    const bool centred = metric != RdmMetric::Cosine;
    const double product = (squares - apart) / 2 - (centred ? a.shared.sum * b.shared.sum / count : 0);
    const double spreadA = centred ? a.shared.squaresAboutMean() : a.shared.squares;
    const double spreadB = centred ? b.shared.squaresAboutMean() : b.shared.squares;
    constexpr double leastSpread = 1e-9; // Of rows of unit norm.
    if (!(spreadA > leastSpread && spreadB > leastSpread))
        return unknown;
    const double value = 1 - product / std::sqrt(spreadA * spreadB);
    return value <= 10 * rounding * rounding ? 0 : float(std::min(value, 2.0));
}

/// The sums over all pairs of rows, gathered block by block.
class PairSums {
public:
    explicit PairSums(int rows) : m_patternOfRow(rows, -1), m_shared(rows), m_squared(size_t(rows) * rows) {}

    /// From any thread. Every row must have been noted before a block is added.
    void notePattern(int row, std::span<const float> values)
    {
        if (m_patternOfRow[row] >= 0)
            return;
        const KnownRuns runs = knownRunsOf(values);
        const std::scoped_lock lock(m_turn);
        const auto [entry, isNew] = m_numbers.try_emplace(runs, int(m_patterns.size()));
        if (isNew)
            m_patterns.push_back(runs);
        m_patternOfRow[row] = entry->second;
    }

    void add(Matrix& block, Span columns, const Job& job)
    {
        parallelFor(block.rows(), job, [&](int row) {
            m_shared[row].resize(m_patterns.size());
            addSharedSums(m_shared[row], m_patterns, block[row], columns.begin);
            std::ranges::replace_if(
                block[row], [](float value) { return std::isnan(value); }, 0.0F);
        });
        std::ranges::transform(m_squared, squaredDistances(block, job), m_squared.begin(), std::plus());
    }

    Matrix matrix(RdmMetric metric, const Job& job) const
    {
        const int count = int(m_shared.size());
        Matrix matrix(count, count);
        parallelFor(count, job, [&](int a) {
            for (int b = 0; b < a; ++b) {
                matrix[a][b] = dissimilarity(metric, m_squared[size_t(a) * count + b], sideOf(a, b), sideOf(b, a));
                matrix[b][a] = matrix[a][b];
            }
        });
        return matrix;
    }

private:
    Side sideOf(int row, int other) const
    {
        return {.own = m_shared[row][m_patternOfRow[row]], .shared = m_shared[row][m_patternOfRow[other]]};
    }

    std::mutex m_turn;
    std::vector<KnownRuns> m_patterns;
    std::map<KnownRuns, int> m_numbers;
    std::vector<int> m_patternOfRow;
    std::vector<std::vector<SharedSums>> m_shared; ///< (row, pattern)
    std::vector<double> m_squared;                 ///< (row, row)
};

/// The step below which entries of a matrix differ only by rounding.
double resolutionOf(std::span<const float> entries)
{
    double largest = 0;
    for (const double entry : entries)
        largest = std::max(largest, std::abs(entry)); // On fmax(), GCC 12 crashes for ARM64.
    return rounding * largest;
}

} // namespace

Matrix dissimilarities(const RowSource& source, const RdmSettings& settings, const Job& job, size_t mostHeld)
{
    checkFeatureCount(source.rows, size_t(5) * source.rows); // Two arrays of doubles, and the result.
    if (source.rows == 0 || source.cols == 0)
        return {source.rows, source.rows};
    const RowSource rows = prepared(source, settings, mostHeld, job);
    PairSums sums(rows.rows);
    const auto readAndNote = [&](int row) {
        std::vector<float> values = rows.read(row);
        sums.notePattern(row, values);
        return values;
    };
    forEachBlock({rows.rows, rows.cols, readAndNote}, mostHeld, job,
                 [&](Matrix& block, Span columns) { sums.add(block, columns, job); });
    return sums.matrix(settings.metric, job);
}

Matrix dissimilarities(const Matrix& features, const RdmSettings& settings, const Job& job)
{
    return dissimilarities(sourceOf(features), settings, job);
}

Matrix comparedRows(const Matrix& features, const RdmSettings& settings, const Job& job)
{
    const RowSource source = sourceOf(features);
    const RowSource rows = prepared(source, settings, valuesInBlock, job);
    Matrix compared(rows.rows, rows.cols);
    parallelFor(rows.rows, job, [&](int row) { std::ranges::copy(rows.read(row), compared[row].begin()); });
    return compared;
}

std::vector<float> condensed(const Matrix& matrix)
{
    std::vector<float> pairs;
    for (int row = 0; row < matrix.rows(); ++row)
        pairs.insert(pairs.end(), matrix[row].begin() + row + 1, matrix[row].end());
    return pairs;
}

Matrix squareOf(std::span<const float> pairs, int side)
{
    Matrix matrix(side, side);
    auto next = pairs.begin();
    for (int row = 0; row < side; ++row) {
        for (int column = row + 1; column < side; ++column, ++next)
            matrix[row][column] = matrix[column][row] = *next;
    }
    return matrix;
}

bool hasPattern(std::span<const float> entries)
{
    // min() and max() keep their first argument where the second is unknown.
    double least = INFINITY;
    double most = -INFINITY;
    for (const double entry : entries) {
        least = std::min(least, entry);
        most = std::max(most, entry);
    }
    return most - least > resolutionOf(entries);
}

Matrix percentilesOf(const Matrix& matrix)
{
    std::vector<float> pairs = condensed(matrix);
    const double step = resolutionOf(pairs);
    const std::vector<int> order = risingOrder(pairs);
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        const float least = pairs[order[first]];
        while (end < order.size() && pairs[order[end]] - least <= step)
            ++end;
        const double middle = double(first + end) / 2;
        for (size_t i = first; i < end; ++i)
            pairs[order[i]] = first == 0 && least == 0 ? 0 : float(100 * middle / double(order.size()));
    }
    return squareOf(pairs, matrix.rows());
}

} // namespace hmax
