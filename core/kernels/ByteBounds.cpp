#include "core/kernels/ByteBounds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/ByteBounds.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

float toBytes(const float* first, WindowRuns runs, float step, uint8_t* out)
{
    constexpr Rebind<uint8_t, Floats> narrow;
    const Vector top = Set(floats, 255);
    Vector size = Zero(floats);
    for (int run = 0; run < runs.count; ++run, first += runs.stride, out += runs.length) {
        for (int x = 0; x < runs.length; x += lanes) {
            const Vector value = IfThenElseZero(FirstN(floats, size_t(runs.length - x)),
                                                Mul(LoadU(floats, first + x), Set(floats, 1 / step)));
            const Vector clipped = Min(ZeroIfNegative(value), top);
            const Vector code = Round(clipped);
            // What a window has above every prototype adds to the distance in full.
            size = Add(size, Add(Sub(code, Abs(Sub(code, clipped))), ZeroIfNegative(Sub(value, top))));
            StoreU(DemoteTo(narrow, ConvertTo(RebindToSigned<Floats>(), code)), narrow, out + x);
        }
    }
    return GetLane(SumOfLanes(floats, size)) * step * (1 - 2e-5F);
}

void scoreBytes(const uint8_t* windows, std::span<const float> sizes, const uint8_t* group, int length, float step,
                Rows scores, float* best)
{
    constexpr CappedTag<uint8_t, byteAlignment> bytes;
    using Sums = decltype(SumsOf8(Zero(bytes)));
    constexpr DFromV<Sums> sums;
    for (size_t w = 0; w < sizes.size(); w += 2, windows += 2 * length) {
        Sums firsts[boundGroup];
        Sums seconds[boundGroup];
        HMAX_UNROLL
        for (int p = 0; p < boundGroup; ++p)
            firsts[p] = seconds[p] = Zero(sums);
        for (int x = 0; x < length; x += int(MaxLanes(bytes))) {
            const auto first = Load(bytes, windows + x);
            const auto second = Load(bytes, windows + length + x);
            HMAX_UNROLL
            for (int p = 0; p < boundGroup; ++p) {
                const auto prototype = Load(bytes, group + p * length + x);
                firsts[p] = Add(firsts[p], SumsOf8(Min(first, prototype)));
                seconds[p] = Add(seconds[p], SumsOf8(Min(second, prototype)));
            }
        }
        HMAX_UNROLL
        for (int p = 0; p < boundGroup;
             ++p) { // The two totals travel in the halves of one word, and become floats below.
            const uint64_t both = GetLane(SumOfLanes(sums, Or(firsts[p], ShiftLeft<32>(seconds[p]))));
            hwy::CopyBytes<sizeof(both)>(&both, scores[p] + w);
        }
    }
    for (int p = 0; p < boundGroup; ++p) {
        Vector most = Set(floats, hwy::LowestValue<float>());
        for (size_t w = 0; w < sizes.size(); w += lanes) {
            const Vector overlap = ConvertTo(floats, BitCast(RebindToSigned<Floats>(), Load(floats, scores[p] + w)));
            const Vector score = MulAdd(overlap, Set(floats, step), Mul(LoadU(floats, &sizes[w]), Set(floats, -0.5F)));
            Store(score, floats, scores[p] + w);
            most = Max(most, score);
        }
        best[p] = GetLane(MaxOfLanes(floats, most));
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(toBytes);
HWY_EXPORT(scoreBytes);

float toBytes(const float* first, WindowRuns runs, float step, uint8_t* out)
{
    return HWY_DYNAMIC_DISPATCH(toBytes)(first, runs, step, out);
}

void scoreBytes(const uint8_t* windows, std::span<const float> sizes, const uint8_t* group, int length, float step,
                Rows scores, float* best)
{
    HWY_DYNAMIC_DISPATCH(scoreBytes)(windows, sizes, group, length, step, scores, best);
}

} // namespace hmax::kernels
#endif
