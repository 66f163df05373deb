#pragma once

#include "core/data/Buffer.h"
#include "core/kernels/Filtering.h"
#include "core/settings/Options.h"

#include <cstdint>

// Lower bounds on distances, from short summaries of windows and prototypes (core/search/Summary.h).
// A summary is a few coefficients followed by its size. Since (x - p)^2 = x^2 + p^2 - 2 x p and
// |x - p| = x + p - 2 min(x, p), the bound is size(x) + size(p) - 2 overlap(x, p) for either metric.
namespace hmax::kernels {

/// Prototypes whose bounds are computed together.
constexpr int boundGroup = 6;

/// Turns the rows that filtering gave, `coefficients` of them and then the windows' energies, into summaries
/// of coefficients + 2 rows: what the coefficients miss (its norm, or its sum for Manhattan) and the size follow them.
/// Both allow for rounding, so that a bound never exceeds the distance as the kernels compute it.
/// For the dot product, windows are scaled to unit norm, and one more row receives that factor.
void completeSummaries(Metric metric, Rows rows, int coefficients, int width);

/// Overlaps are computed in 16-bit codes, two to a word, since a vector holds twice as many of those as of floats.
constexpr int packedWords(int coefficients)
{
    return divideUp(coefficients + 1, 2);
}

/// No code of a prototype may exceed this; nor may the norm of its codes, or for Manhattan half their sum.
constexpr float largestCode = 30000;

/// Writes packedWords() rows of codes, then two of floats: what a unit of overlap is worth, and -size / 2 with
/// an allowance for the rounding. A window too large for the prototypes' `step` gets one of its own.
void packSummaries(Metric metric, Rows summaries, int coefficients, float step, int width, RowsOf<int32_t> out);

/// Copies columns `order` of `rowCount` rows into panels laid out (panel, row, vectorSlack columns).
void gatherPanels(RowsOf<int32_t> rows, int rowCount, std::span<const int> order, int32_t* panels);

/// scores[p][w] = overlap - size(w) / 2 for a group of prototypes, laid out (word, prototype),
/// and the windows of `panelCount` panels. best[p] receives the greatest of each row.
void scorePanels(Metric metric, const int32_t* panels, int panelCount, int words, const int32_t* group, Rows scores,
                 float* best);

/// Of `count` scores, and the rest of their last vector.
float greatest(const float* scores, int count);

/// The index of the first score that is at least `least`, or 0 if none is.
int firstReaching(const float* scores, int count, float least);

/// Writes the indices of the scores that are at least `least`, and returns their number. Reads in blocks of 64,
/// and may write three more.
int indicesReaching(const float* scores, int count, float least, int* indices);

void sortKeys(std::span<uint64_t> keys);

} // namespace hmax::kernels
