#pragma once

#include "core/data/Buffer.h"
#include "core/search/Summary.h"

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

    /// Rows of a summary that enter the overlap: the coefficients and the norm of what they miss.
    int overlapRows() const { return summary.coefficients() + 1; }

    int runLength() const { return planes * side; }
    const float* runs(int entry) const { return &interleaved[size_t(entry) * side * wholeVectors(runLength())]; }

    Metric metric;
    int planes;
    int side;
    Summary summary;
    std::vector<Entry> entries;
    Buffer<float> groups;      ///< (group, overlap row, member)
    Buffer<float> interleaved; ///< (entry, y, x and plane padded to whole vectors)

    /// Larger patches are bounded by bytes under the Manhattan distance. Their summary then gives only the key.
    static bool takesBytes(Metric metric, int length) { return metric == Metric::Manhattan && length > 128; }
    int byteLength = 0; ///< 0 without bytes.
    float byteStep = 0;
    Buffer<uint8_t> bytes; ///< (entry, byte)

private:
    void addBytes();
};

} // namespace hmax
