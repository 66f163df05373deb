#include "core/search/PrototypeIndex.h"

#include "core/kernels/Bounds.h"
#include "core/kernels/ByteBounds.h"

#include <algorithm>

namespace hmax {
namespace {

/// Summarises prototypes with the very code that summarises windows. One column a prototype.
Buffer<float> summarise(const PrototypeSet& prototypes, Metric metric, const Summary& summary, int stride)
{
    const int cells = prototypes.side * prototypes.side;
    const Summary::Pass pass(summary, prototypes.side, cells);
    Buffer<float> window(size_t(prototypes.length()) + cells + size_t(2) * vectorSlack, 0.0F);
    Buffer<float> rows(size_t(summary.coefficients() + 3) * stride, 0.0F);
    for (int p = 0; p < prototypes.count(); ++p) {
        const auto energies = std::ranges::copy(prototypes.prototype(p), window.begin()).out;
        std::fill_n(energies, cells, 0.0F);
        for (auto plane = window.begin(); plane != energies; plane += cells) {
            for (int i = 0; i < cells; ++i)
                energies[i] += metric == Metric::Manhattan ? plane[i] : plane[i] * plane[i];
        }
        pass.apply(window.data(), 1, {&rows[p], stride});
    }
    kernels::completeSummaries(metric, {rows.data(), stride}, summary.coefficients(), prototypes.count());
    return rows;
}

} // namespace

PrototypeIndex::PrototypeIndex(const PrototypeSet& prototypes, Metric metric, Summary summary)
    : metric(metric), planes(prototypes.planes), side(prototypes.side), summary(std::move(summary))
{
    const int count = prototypes.count();
    const int stride = wholeVectors(count) + vectorSlack;
    Buffer<float> summaries = summarise(prototypes, metric, this->summary, stride);
    const kernels::Rows rows{summaries.data(), stride};
    for (int p = 0; p < count; ++p)
        entries.push_back({p, rows[keyRow()][p], rows[overlapRows()][p], rows[overlapRows()][p]});
    std::ranges::stable_sort(entries, {}, &Entry::key);

    constexpr int members = kernels::boundGroup;
    const size_t paddedRun = wholeVectors(runLength());
    groups.resize(size_t(divideUp(count, members)) * members * overlapRows(), 0.0F);
    interleaved.resize(paddedRun * count * side, 0.0F);
    for (int e = 0; e < count; ++e) {
        for (int row = 0; row < overlapRows(); ++row)
            groups[(size_t(e / members) * overlapRows() + row) * members + e % members] =
                rows[row][entries[e].prototype];
        const float* value = prototypes.prototype(entries[e].prototype).data();
        for (int plane = 0; plane < planes; ++plane) {
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x)
                    interleaved[(size_t(e) * side + y) * paddedRun + size_t(x) * planes + plane] = *value++;
            }
        }
    }
    if (takesBytes(metric, prototypes.length()))
        addBytes();
}

void PrototypeIndex::addBytes()
{
    byteLength = divideUp(side * runLength(), kernels::byteAlignment) * kernels::byteAlignment;
    byteStep = std::max(1e-6F, std::ranges::max(interleaved)) / 254.99F;
    bytes.resize((entries.size() + kernels::boundGroup) * byteLength, 0);
    for (int e = 0; e < int(entries.size()); ++e)
        entries[e].boundSize = kernels::toBytes(runs(e), {side, runLength(), wholeVectors(runLength())}, byteStep,
                                                &bytes[size_t(e) * byteLength]);
}

} // namespace hmax
