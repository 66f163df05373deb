#include "core/kernels/Bytes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Bytes.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

void toBytes(const float* values, int count, float step, uint8_t* bytes, float* sizes)
{
    constexpr Rebind<uint8_t, Floats> narrow;
    for (int x = 0; x < count; x += lanes) {
        const Vector clipped =
            Min(ZeroIfNegative(Mul(LoadU(floats, values + x), Set(floats, 1 / step))), Set(floats, 255));
        const Vector code = Round(clipped);
        StoreU(Sub(code, Abs(Sub(code, clipped))), floats, sizes + x);
        StoreU(DemoteTo(narrow, ConvertTo(integers, code)), narrow, bytes + x);
    }
}

HWY_FLATTEN HMAX_KEEP_SUMS_ONCE void byteOverlaps(const uint8_t* base, std::span<const int> windows, int planes,
                                                  WindowRuns runs, const uint8_t* prototype, float* out)
{
    constexpr CappedTag<uint8_t, byteRun> bytes;
    using Sums = decltype(SumsOf8(Zero(bytes)));
    constexpr DFromV<Sums> wide;
    constexpr int together = 4;
    const ptrdiff_t padded = paddedBytes(runs.length);
    for (size_t first = 0; first < windows.size(); first += together) {
        const uint8_t* starts[together];
        Sums sums[together];
        forEachConstant<together>([&](auto w) HWY_ATTR {
            starts[w] = base + ptrdiff_t(windows[std::min(first + w, windows.size() - 1)]) * planes;
            sums[w] = Zero(wide);
        });
        for (ptrdiff_t x = 0; x < runs.length; x += MaxLanes(bytes)) {
            for (ptrdiff_t run = 0; run < runs.count; ++run) {
                const auto values = Load(bytes, prototype + run * padded + x);
                forEachConstant<together>([&](auto w) HWY_ATTR {
                    sums[w] = Add(sums[w], SumsOf8(Min(values, LoadU(bytes, starts[w] + run * runs.stride + x))));
                });
            }
        }
        forEachConstant<together / 2>([&](auto pair) HWY_ATTR { // Two totals travel in the halves of one word.
            const uint64_t both = GetLane(SumOfLanes(wide, Or(sums[2 * pair], ShiftLeft<32>(sums[2 * pair + 1]))));
            out[first + size_t(2) * pair] = float(int32_t(both));
            out[first + size_t(2) * pair + 1] = float(int32_t(both >> 32));
        });
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(toBytes);
HWY_EXPORT(byteOverlaps);

void toBytes(const float* values, int count, float step, uint8_t* bytes, float* sizes)
{
    HWY_DYNAMIC_DISPATCH(toBytes)(values, count, step, bytes, sizes);
}

void byteOverlaps(const uint8_t* base, std::span<const int> windows, int planes, WindowRuns runs,
                  const uint8_t* prototype, float* out)
{
    HWY_DYNAMIC_DISPATCH(byteOverlaps)(base, windows, planes, runs, prototype, out);
}

} // namespace hmax::kernels
#endif
