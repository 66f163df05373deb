#pragma once

#include "core/kernels/Filtering.h"
#include "core/settings/Settings.h"

#include <cstdint>

// Lower bounds on distances, from short summaries of windows and prototypes (core/search/Summary.h).
// A summary is a few coefficients followed by its size. Since (x - p)^2 = x^2 + p^2 - 2 x p and
// |x - p| = x + p - 2 min(x, p), the bound is size(x) + size(p) - 2 overlap(x, p) for either metric.
namespace hmax::kernels {

/// Prototypes whose bounds are computed together.
constexpr int boundGroup = 6;

/// Turns the rows that filtering gave, `coefficients` of them and then the windows' energies, into summaries
/// of coefficients + 2 rows: the norm of what the coefficients miss, and the size, follow them.
/// Both allow for rounding, so that a bound never exceeds the distance as the kernels compute it.
/// For the dot product, windows are scaled to unit norm, and one more row receives that factor.
void completeSummaries(Metric metric, Rows rows, int coefficients, int width);

/// Copies columns `order` of `rowCount` rows into panels laid out (panel, row, vectorSlack columns).
void gatherPanels(Rows rows, int rowCount, std::span<const int> order, float* panels);

/// scores[p][w] = overlap - size(w) / 2 for a group of prototypes, laid out (coefficient, prototype),
/// and the windows of `panelCount` panels. best[p] receives the greatest of each row.
void scorePanels(Metric metric, const float* panels, int panelCount, int coefficients, const float* group, Rows scores,
                 float* best);

/// Writes the indices of the scores that are at least `least`, and returns their number. Reads in blocks of 64.
int indicesReaching(const float* scores, int count, float least, int* indices);

void sortKeys(std::span<uint64_t> keys);

} // namespace hmax::kernels
