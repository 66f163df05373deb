#pragma once

#include "core/data/Buffer.h"
#include "core/kernels/Bounds.h"
#include "core/search/ByteBound.h"
#include "core/search/Summary.h"

#include <optional>

namespace hmax {

/// The prototypes of one size as the pruned search needs them: summarised, and ordered by their keys.
struct PrototypeIndex {
    struct Entry {
        int prototype = 0; ///< Its index in the set.
        float key = 0;
        float size = 0;
        float boundSize = 0; ///< As it enters the bound.
    };

    /// For the dot product, the prototypes must have unit norm.
    PrototypeIndex(const PrototypeSet& prototypes, Metric metric, Summary summary);

    /// The summary row that orders windows. A distance is at least the difference of keys (squared, unless Manhattan).
    int keyRow() const { return metric == Metric::Manhattan ? summary.coefficients() + 1 : 0; }

    int words() const { return kernels::packedWords(summary.coefficients()); }
    int runLength() const { return planes * side; }
    const float* runs(int entry) const { return &interleaved[size_t(entry) * side * wholeVectors(runLength())]; }

    Metric metric;
    int planes;
    int side;
    Summary summary;
    std::vector<Entry> entries;
    float step = 0;            ///< Of the summaries' codes.
    Buffer<int32_t> groups;    ///< (group, word, member)
    Buffer<float> interleaved; ///< (entry, y, x and plane padded to whole vectors)
    std::optional<BytePrototypes> bytes;
};

} // namespace hmax
