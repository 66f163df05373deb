#pragma once

#include "core/kernels/Filtering.h"

#include <vector>

// Dense filters that are folded along the square's symmetries.
namespace hmax::kernels {

/// Pixel offsets (a, b) with a >= b >= 0 stand for their eight images under the square's symmetry.
/// Each member says in which row one signed sum of the eight is kept, or is negative if that is not needed.
struct Fold {
    int a = 0;
    int b = 0;
    int plain = -1;    ///< (+-a, +-b) and (+-b, +-a), all added.
    int axial = -1;    ///< (+-a, +-b) less (+-b, +-a).
    int diagonal = -1; ///< Those whose row and column offsets have the same sign, less the others.
    int spiral = -1;   ///< Both sign rules together.
};

/// Neighbouring outputs that weigh the same run of sums.
struct FoldGroup {
    static constexpr int mostOutputs = 12;

    int firstOutput = 0;
    int outputs = 0;
    int firstSum = 0;
    int sums = 0;
    bool adds = false;            ///< To what the outputs hold.
    std::vector<float> weights{}; ///< (sum, output)
};

/// So few folds that their sums stay in the first-level cache until they have been used.
struct FoldBatch {
    static constexpr int mostSums = 60;

    std::vector<Fold> folds;
    std::vector<FoldGroup> groups;
};

/// One row an output, for `width` pixels from `centre` on.
void foldedResponses(const float* centre, ptrdiff_t stride, std::span<const FoldBatch> batches, int width, Rows out);

} // namespace hmax::kernels
