#include "core/recognition/CmaEs.h"

#include "core/base/Random.h"

#include <pagmo/algorithms/cmaes.hpp>
#include <pagmo/population.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

namespace hmax {
namespace {

struct Ledger {
    std::map<SearchPoint, double> scores;
    std::vector<SearchPoint> asked;
};

/// pagmo's problem. It only looks up scores, and notes the points that it is asked for.
struct LookUp {
    pagmo::vector_double fitness(const SearchPoint& point) const
    {
        ledger->asked.push_back(point);
        return {-ledger->scores[point]}; // pagmo minimises.
    }
    std::pair<SearchPoint, SearchPoint> get_bounds() const
    {
        return {SearchPoint(dimensions, 0), SearchPoint(dimensions, 1)};
    }

    size_t dimensions = 1;
    std::shared_ptr<Ledger> ledger;
};

} // namespace

void searchByCmaEs(const SearchPoint& start, int budget, int64_t seed, const GenerationScorer& scoresOf)
{
    constexpr double automatic = -1;
    constexpr double firstStep = 0.3;
    const auto ledger = std::make_shared<Ledger>();
    const auto score = [&](std::vector<SearchPoint> points) {
        points.resize(std::min(points.size(), size_t(budget)));
        budget -= int(points.size());
        const std::vector<double> scores = scoresOf(points);
        for (size_t i = 0; i < points.size(); ++i)
            ledger->scores[points[i]] = scores[i];
    };

    Random random{seed};
    std::vector<SearchPoint> first(std::max(6, 4 + int(3 * std::log(start.size()))), start);
    for (size_t i = 1; i < first.size(); ++i)
        std::ranges::generate(first[i], [&] { return random.uniform(); });
    score(first);
    pagmo::population population(LookUp{start.size(), ledger});
    for (const SearchPoint& point : first)
        population.push_back(point);

    const pagmo::cmaes strategy(1, automatic, automatic, automatic, automatic, firstStep, 0, 0, true, true,
                                unsigned(seed));
    while (budget > 0) {
        // It has no way to hand over a whole generation, so a copy of it shows which points will come.
        ledger->asked.clear();
        pagmo::cmaes(strategy).evolve(population);
        if (ledger->asked.empty())
            return;
        score(ledger->asked);
        population = strategy.evolve(population);
    }
}

} // namespace hmax
