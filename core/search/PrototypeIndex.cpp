#include "core/search/PrototypeIndex.h"

#include "core/kernels/Bounds.h"

#include <algorithm>
#include <bit>
#include <cmath>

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

/// The finest step at which the codes of every prototype stay within kernels::largestCode.
float finestStep(Metric metric, kernels::Rows rows, int coefficients, int count)
{
    float largest = 1e-6F;
    for (int p = 0; p < count; ++p) {
        float sum = 0;
        for (int k = 0; k <= coefficients; ++k) {
            sum += std::abs(rows[k][p]);
            largest = std::max(largest, rows[k][p]);
        }
        largest = std::max(largest, metric == Metric::Manhattan ? sum / 2 : std::sqrt(rows[coefficients + 1][p]));
    }
    return 1.001F * largest / kernels::largestCode;
}

} // namespace

PrototypeIndex::PrototypeIndex(const PrototypeSet& prototypes, Metric metric, Summary summary)
    : metric(metric), planes(prototypes.planes), side(prototypes.side), summary(std::move(summary))
{
    const int count = prototypes.count();
    const int stride = wholeVectors(count) + vectorSlack;
    Buffer<float> summaries = summarise(prototypes, metric, this->summary, stride);
    const kernels::Rows rows{summaries.data(), stride};
    const int coefficients = this->summary.coefficients();
    step = finestStep(metric, rows, coefficients, count);
    Buffer<int32_t> codes(size_t(words() + 2) * stride);
    const kernels::RowsOf<int32_t> packed{codes.data(), stride};
    kernels::packSummaries(metric, rows, coefficients, step, count, packed);
    for (int p = 0; p < count; ++p)
        entries.push_back(
            {p, rows[keyRow()][p], rows[coefficients + 1][p], -2 * std::bit_cast<float>(packed[words() + 1][p])});
    std::ranges::stable_sort(entries, {}, &Entry::key);

    constexpr int members = kernels::boundGroup;
    const size_t paddedRun = wholeVectors(runLength());
    groups.resize(size_t(divideUp(count, members)) * members * words(), 0);
    interleaved.resize(paddedRun * count * side, 0.0F);
    for (int e = 0; e < count; ++e) {
        for (int row = 0; row < words(); ++row)
            groups[(size_t(e / members) * words() + row) * members + e % members] = packed[row][entries[e].prototype];
        const float* value = prototypes.prototype(entries[e].prototype).data();
        for (int plane = 0; plane < planes; ++plane) {
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x)
                    interleaved[(size_t(e) * side + y) * paddedRun + size_t(x) * planes + plane] = *value++;
            }
        }
    }
    if (BytePrototypes::suits(metric, planes, side))
        bytes.emplace(*this);
}

} // namespace hmax
