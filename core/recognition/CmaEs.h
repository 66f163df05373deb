#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace hmax {

/// In the unit cube.
using SearchPoint = std::vector<double>;
using GenerationScorer = std::function<std::vector<double>(const std::vector<SearchPoint>&)>;

/// Seeks the greatest score by Hansen's CMA-ES. The scorer is given one generation at a time, `budget` points in all,
/// of which `start` is the first. The same seed and scores give the same points.
void searchByCmaEs(const SearchPoint& start, int budget, int64_t seed, const GenerationScorer& scoresOf);

} // namespace hmax
