#include "core/similarity/RankAgreement.h"

#include "core/analysis/Statistics.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Counts by level, with the sum below any level in O(log n). It is Fenwick's tree.
class RunningCounts {
public:
    explicit RunningCounts(int levels) : m_tree(levels + 1) {}

    void add(int level, int times)
    {
        for (int node = level + 1; node < int(m_tree.size()); node += node & -node)
            m_tree[node] += times;
    }

    int below(int level) const
    {
        int sum = 0;
        for (int node = level; node > 0; node -= node & -node)
            sum += m_tree[node];
        return sum;
    }

private:
    std::vector<int> m_tree;
};

struct Point {
    int a = 0;
    int b = 0;
    int times = 0;
};

/// The known draws as levels, sorted by `a`.
std::vector<Point> pointsOf(const Levels& a, const Levels& b, std::span<const Draw> draws)
{
    const auto isKnown = [&](const Draw& draw) { return a.ofValue[draw.ofA] >= 0 && b.ofValue[draw.ofB] >= 0; };
    std::vector<int> starts(a.count + 1);
    for (const Draw& draw : draws)
        starts[a.ofValue[draw.ofA] + 1] += int(isKnown(draw));
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Point> points(starts.back());
    for (const Draw& draw : draws) {
        const int level = a.ofValue[draw.ofA];
        if (isKnown(draw))
            points[starts[level]++] = {level, b.ofValue[draw.ofB], draw.times};
    }
    return points;
}

double kendallTauA(std::span<const Point> points, int levelsOfB)
{
    RunningCounts earlier(levelsOfB); // Of the points whose `a` is less than the present one's.
    std::vector<int> earlierAt(levelsOfB);
    int64_t passed = 0;
    int64_t balance = 0;
    for (size_t first = 0, end = 0; first < points.size(); first = end) {
        for (; end < points.size() && points[end].a == points[first].a; ++end) {
            const int64_t concordant = earlier.below(points[end].b);
            const int64_t discordant = passed - concordant - earlierAt[points[end].b];
            balance += points[end].times * (concordant - discordant);
        }
        for (const Point& point : points.subspan(first, end - first)) {
            earlier.add(point.b, point.times);
            earlierAt[point.b] += point.times;
            passed += point.times;
        }
    }
    return passed < 2 ? unknown : double(balance) / (double(passed) * double(passed - 1) / 2);
}

/// Each level's mean rank, less the mean of all ranks.
std::vector<double> centredRanks(std::span<const Point> points, int Point::*series, int levels)
{
    std::vector<double> ranks(levels);
    double total = 0;
    for (const Point& point : points) {
        ranks[point.*series] += point.times;
        total += point.times;
    }
    double below = 0;
    for (double& rank : ranks) {
        const double count = rank;
        rank = below + (count - total) / 2;
        below += count;
    }
    return ranks;
}

double spearman(std::span<const Point> points, int levelsOfA, int levelsOfB)
{
    const std::vector<double> ranksOfA = centredRanks(points, &Point::a, levelsOfA);
    const std::vector<double> ranksOfB = centredRanks(points, &Point::b, levelsOfB);
    double product = 0;
    double squaresOfA = 0;
    double squaresOfB = 0;
    for (const Point& point : points) {
        const double a = ranksOfA[point.a];
        const double b = ranksOfB[point.b];
        product += point.times * a * b;
        squaresOfA += point.times * a * a;
        squaresOfB += point.times * b * b;
    }
    return product / std::sqrt(squaresOfA * squaresOfB);
}

} // namespace

Levels::Levels(std::span<const float> values) : ofValue(values.size(), -1)
{
    float last = unknown;
    for (const int index : risingOrder(values)) {
        count += int(values[index] != last);
        last = values[index];
        ofValue[index] = count - 1;
    }
}

RankAgreement rankAgreement(const Levels& a, const Levels& b, std::span<const Draw> draws)
{
    const std::vector<Point> points = pointsOf(a, b, draws);
    return {.tauA = kendallTauA(points, b.count), .spearman = spearman(points, a.count, b.count)};
}

RankAgreement rankAgreement(const Levels& a, const Levels& b)
{
    std::vector<Draw> draws(a.ofValue.size());
    for (int i = 0; i < int(draws.size()); ++i)
        draws[i] = {.ofA = i, .ofB = i};
    return rankAgreement(a, b, draws);
}

} // namespace hmax
