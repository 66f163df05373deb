#include "core/search/ByteBound.h"

#include "core/kernels/Bytes.h"
#include "core/search/PrototypeIndex.h"

#include <algorithm>
#include <numeric>

namespace hmax {
namespace {

/// Keeps the rounding of single precision from lifting a bound above the distance.
constexpr float sizeAllowance = 1 - 2e-5F;

} // namespace

BytePrototypes::BytePrototypes(const PrototypeIndex& index)
    : m_step(std::max(1e-6F, std::ranges::max(index.interleaved)) / 255), m_side(index.side),
      m_length(size_t(m_side) * kernels::paddedBytes(index.runLength())), m_bytes(index.entries.size() * m_length, 0)
{
    const int length = index.runLength();
    Buffer<float> sizes(wholeVectors(length));
    for (int e = 0; e < int(index.entries.size()); ++e) {
        double size = 0;
        for (ptrdiff_t y = 0; y < m_side; ++y) {
            kernels::toBytes(index.runs(e) + y * wholeVectors(length), length, m_step,
                             &m_bytes[e * m_length + y * kernels::paddedBytes(length)], sizes.data());
            size = std::accumulate(sizes.begin(), sizes.begin() + length, size);
        }
        m_sizes.push_back(float(size) * sizeAllowance);
    }
}

ByteBound::ByteBound(const Canvas& canvas, const BytePrototypes& prototypes)
    : m_canvas(canvas), m_prototypes(prototypes),
      m_bytes(size_t(canvas.planeStride()) * canvas.planes() + size_t(2) * kernels::byteRun, 0),
      m_sizes(canvas.planeStride() + vectorSlack, 0.0F)
{
    const int planes = canvas.planes();
    const int side = prototypes.m_side;
    Buffer<float> valueSizes(wholeVectors(canvas.stride() * planes));
    for (ptrdiff_t first = 0; first + canvas.stride() + vectorSlack <= canvas.planeStride(); first += canvas.stride()) {
        kernels::toBytes(canvas.interleaved() + first * planes, canvas.stride() * planes, prototypes.m_step,
                         &m_bytes[first * planes], valueSizes.data());
        for (ptrdiff_t plane = 0; plane < planes; ++plane) {
            for (ptrdiff_t x = 0; x < canvas.stride(); ++x)
                m_sizes[first + x] += valueSizes[x * planes + plane];
        }
    }

    // From cells to windows, in place: each sum reads only what lies at or after it.
    std::vector<int> offsets(side);
    for (const int step : {1, canvas.stride()}) {
        for (int i = 0; i < side; ++i)
            offsets[i] = i * step;
        kernels::weightedSums(m_sizes.data(), offsets, std::vector(side, step == 1 ? 1 : sizeAllowance),
                              canvas.planeStride() - offsets.back(), {m_sizes.data(), 0});
    }
}

void ByteBound::score(int entry, std::span<const int> windows, float* scores) const
{
    const int side = m_prototypes.m_side;
    const int planes = m_canvas.planes();
    kernels::byteOverlaps(m_bytes.data(), windows, planes, {side, side * planes, m_canvas.stride() * planes},
                          &m_prototypes.m_bytes[entry * m_prototypes.m_length], scores);
    const float size = m_prototypes.m_sizes[entry];
    const float step = m_prototypes.m_step;
    for (size_t i = 0; i < windows.size(); ++i)
        scores[i] = (2 * scores[i] - size - m_sizes[windows[i]]) * step;
    std::fill_n(scores + windows.size(), vectorSlack, std::numeric_limits<float>::lowest());
}

} // namespace hmax
