#include "core/kernels/Moments.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Moments.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

HWY_FLATTEN PairedMoments pairedMoments(std::span<const float> a, std::span<const float> b)
{
    constexpr CappedTag<double, 8> doubles;
    constexpr Rebind<float, decltype(doubles)> narrow;
    constexpr size_t step = MaxLanes(doubles);
    auto count = Zero(doubles);
    auto sumA = count;
    auto sumB = count;
    auto sumAA = count;
    auto sumBB = count;
    auto sumAB = count;
    auto largest = count;
    const auto add = [&](const float* fromA, const float* fromB) HWY_ATTR {
        const auto rawA = PromoteTo(doubles, LoadU(narrow, fromA));
        const auto rawB = PromoteTo(doubles, LoadU(narrow, fromB));
        const auto isUnknown = IsNaN(Sub(rawA, rawB));
        const auto x = IfThenZeroElse(isUnknown, rawA);
        const auto y = IfThenZeroElse(isUnknown, rawB);
        count = Add(count, IfThenZeroElse(isUnknown, Set(doubles, 1)));
        sumA = Add(sumA, x);
        sumB = Add(sumB, y);
        sumAA = MulAdd(x, x, sumAA);
        sumBB = MulAdd(y, y, sumBB);
        sumAB = MulAdd(x, y, sumAB);
        largest = Max(largest, Abs(Sub(x, y)));
    };

    size_t done = 0;
    for (; done + step <= a.size(); done += step)
        add(&a[done], &b[done]);
    float restOfA[step];
    float restOfB[step] = {};
    std::ranges::fill(restOfA, NAN);
    std::copy_n(a.data() + done, a.size() - done, restOfA);
    std::copy_n(b.data() + done, a.size() - done, restOfB);
    add(restOfA, restOfB);

    const auto total = [&](auto sums) HWY_ATTR { return GetLane(SumOfLanes(doubles, sums)); };
    return {.count = total(count),
            .a = total(sumA),
            .b = total(sumB),
            .aa = total(sumAA),
            .bb = total(sumBB),
            .ab = total(sumAB),
            .largestDifference = GetLane(MaxOfLanes(doubles, largest))};
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(pairedMoments);

PairedMoments pairedMoments(std::span<const float> a, std::span<const float> b)
{
    return HWY_DYNAMIC_DISPATCH(pairedMoments)(a, b);
}

} // namespace hmax::kernels
#endif
