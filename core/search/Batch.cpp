#include "core/search/Batch.h"

#include "core/kernels/Bounds.h"

#include <algorithm>
#include <bit>

namespace hmax {
namespace {

int widthOf(WindowRun run)
{
    return run.back() - run.front() + 1;
}

/// Bits that sort like the float.
uint32_t orderedBits(float value)
{
    const auto bits = std::bit_cast<uint32_t>(value);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

bool sameCells(const Canvas& canvas, const PrototypeIndex& index, int a, int b)
{
    for (ptrdiff_t y = 0; y < index.side; ++y) {
        const float* row = canvas.interleaved() + y * canvas.stride() * index.planes;
        const float* first = row + ptrdiff_t(a) * index.planes;
        if (!std::equal(first, first + index.runLength(), row + ptrdiff_t(b) * index.planes))
            return false;
    }
    return true;
}

} // namespace

std::vector<std::vector<WindowRun>> dealIntoBatches(std::span<const int> windows, int canvasStride)
{
    constexpr int batchSize = 2048;
    std::vector<std::vector<WindowRun>> batches(divideUp(int(windows.size()), batchSize));
    size_t dealt = 0;
    for (auto first = windows.begin(); first != windows.end();) {
        const auto end = std::lower_bound(first, windows.end(), (*first / canvasStride + 1) * canvasStride);
        batches[dealt++ % batches.size()].emplace_back(first, end);
        first = end;
    }
    batches.resize(std::min(dealt, batches.size()));
    return batches;
}

void Batch::fill(const Canvas& canvas, const PrototypeIndex& index, std::span<const WindowRun> runs)
{
    int width = 0;
    for (const WindowRun run : runs)
        width += widthOf(run);
    const int coefficients = index.summary.coefficients();
    const int stride = (wholeVectors(width) + vectorSlack) | vectorSlack;
    m_summaries.resize(std::max(m_summaries.size(), size_t(coefficients + 3) * stride), 0.0F);
    const kernels::Rows rows{m_summaries.data(), stride};

    const Summary::Pass pass(index.summary, canvas.stride(), canvas.planeStride());
    m_windowOfColumn.resize(width);
    m_sorted.clear();
    int start = 0;
    for (const WindowRun run : runs) {
        pass.apply(canvas.planar() + run.front(), widthOf(run), {rows[0] + start, stride});
        for (const int window : run) {
            m_sorted.push_back(start + window - run.front());
            m_windowOfColumn[m_sorted.back()] = window;
        }
        start += widthOf(run);
    }
    kernels::completeSummaries(index.metric, rows, coefficients, width);

    sortAndDropTwins(canvas, index, rows);
    m_columns.resize(wholeVectors(int(m_columns.size())), m_columns.back());
    windows.resize(m_columns.size());
    keys.resize(m_columns.size());
    scales.resize(m_columns.size());
    for (size_t i = 0; i < m_columns.size(); ++i) {
        windows[i] = m_windowOfColumn[m_columns[i]];
        keys[i] = rows[index.keyRow()][m_columns[i]];
        scales[i] = rows[coefficients + 2][m_columns[i]];
    }
    const int packedRows = index.words() + 2;
    m_codes.resize(size_t(packedRows) * stride);
    kernels::packSummaries(index.metric, rows, coefficients, index.step, width, {m_codes.data(), stride});
    panels.resize(m_columns.size() * packedRows);
    kernels::gatherPanels({m_codes.data(), stride}, packedRows, m_columns, panels.data());
}

/// Identical windows tie for every prototype, which no bound can settle. Blank and periodic images are
/// full of them. They have the same key, so sorting brings them together.
void Batch::sortAndDropTwins(const Canvas& canvas, const PrototypeIndex& index, kernels::Rows rows)
{
    const float* key = rows[index.keyRow()];
    for (uint64_t& column : m_sorted)
        column |= uint64_t(orderedBits(key[column])) << 32;
    kernels::sortKeys(m_sorted);

    constexpr int lookBack = 8;
    m_columns.clear();
    for (const uint64_t entry : m_sorted) {
        const int column = int(uint32_t(entry));
        bool twin = false;
        const int kept = int(m_columns.size());
        for (int i = kept - 1; !twin && i >= std::max(0, kept - lookBack) && key[m_columns[i]] == key[column]; --i)
            twin = sameCells(canvas, index, m_windowOfColumn[m_columns[i]], m_windowOfColumn[column]);
        if (!twin)
            m_columns.push_back(column);
    }
}

} // namespace hmax
