#include "core/kernels/Distances.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Distances.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

template <Metric metric>
HWY_INLINE Vector accumulate(Vector sum, Vector x, Vector p)
{
    if constexpr (metric == Metric::Euclidean)
        return MulAdd(Sub(x, p), Sub(x, p), sum);
    else if constexpr (metric == Metric::Manhattan)
        return Add(sum, Abs(Sub(x, p)));
    else
        return MulAdd(x, p, sum);
}

template <class Work>
HWY_INLINE void withMetric(Metric metric, const Work& work)
{
    withConstant<3>(int(metric) + 1,
                    [&](auto number) HWY_ATTR { work(std::integral_constant<Metric, Metric(number - 1)>()); });
}

template <Metric metric, int prototypeCount, int windowCount>
HWY_NOINLINE HWY_FLATTEN void windowTile(const float* base, const int* windows, WindowRuns runs,
                                         const float* const* prototypes, float* out, size_t outStride)
{
    Vector sums[prototypeCount][windowCount];
    HMAX_UNROLL
    for (int i = 0; i < prototypeCount * windowCount; ++i)
        sums[i / windowCount][i % windowCount] = Zero(floats);
    const ptrdiff_t paddedLength = wholeVectors(runs.length);
    const auto addVector = [&](ptrdiff_t run, ptrdiff_t x, const auto& trimmed) HWY_ATTR {
        Vector values[windowCount];
        forEachConstant<windowCount>(
            [&](auto w) HWY_ATTR { values[w] = trimmed(LoadU(floats, base + windows[w] + run * runs.stride + x)); });
        forEachConstant<prototypeCount * windowCount>([&](auto i) HWY_ATTR {
            constexpr int p = i / windowCount;
            constexpr int w = i % windowCount;
            sums[p][w] =
                accumulate<metric>(sums[p][w], values[w], Load(floats, prototypes[p] + run * paddedLength + x));
        });
    };
    const int whole = runs.length / lanes * lanes;
    for (int run = 0; run < runs.count; ++run) {
        for (int x = 0; x < whole; x += lanes)
            addVector(run, x, [](Vector values) HWY_ATTR { return values; });
    }
    for (int run = 0; run < runs.count && whole < runs.length; ++run)
        addVector(run, whole, [&](Vector values) HWY_ATTR {
            return IfThenElseZero(FirstN(floats, size_t(runs.length - whole)), values);
        });
    HMAX_UNROLL
    for (int i = 0; i < prototypeCount * windowCount; ++i)
        out[i / windowCount * outStride + i % windowCount] =
            GetLane(SumOfLanes(floats, sums[i / windowCount][i % windowCount]));
}

template <Metric metric, int prototypeCount, int windowCount>
HWY_INLINE void windowTiles(const float* base, std::span<const int> windows, WindowRuns runs,
                            const float* const* prototypes, float* out)
{
    for (size_t w = 0; w < windows.size(); w += windowCount) {
        withConstant<windowCount>(int(windows.size() - w), [&](auto count) HWY_ATTR {
            windowTile<metric, prototypeCount, count>(base, &windows[w], runs, prototypes, out + w, windows.size());
        });
    }
}

void windowSums(Metric metric, const float* base, std::span<const int> windows, WindowRuns runs,
                std::span<const float* const> prototypes, float* out)
{
    constexpr int tileRows = 6;
    withMetric(metric, [&](auto chosen) HWY_ATTR {
        size_t p = 0;
        for (; p + tileRows <= prototypes.size(); p += tileRows)
            windowTiles<chosen, tileRows, tileVectors>(base, windows, runs, &prototypes[p], out + p * windows.size());
        for (; p < prototypes.size(); ++p)
            windowTiles<chosen, 1, 4>(base, windows, runs, &prototypes[p], out + p * windows.size());
    });
}

int floatLanes()
{
    return lanes;
}

template <Metric metric, int vectors>
HWY_INLINE void addTaps(const Slide& slide, const float* const* windows, size_t first, size_t end, Vector* sums,
                        Vector* energies)
{
    for (size_t t = first; t < end; ++t) {
        const Vector p = Set(floats, slide.values[t]);
        const ptrdiff_t offset = slide.offsets[t];
        forEachConstant<vectors>([&](auto v) HWY_ATTR {
            const Vector x = LoadU(floats, windows[v] + offset);
            sums[v] = accumulate<metric>(sums[v], x, p);
            if constexpr (metric == Metric::Dot)
                energies[v] = MulAdd(x, x, energies[v]);
        });
    }
}

template <Metric metric, int vectors>
HWY_NOINLINE HWY_FLATTEN void slidingTile(const Slide& slide, size_t firstVector, float* out)
{
    const float* windows[vectors];
    Vector sums[vectors];
    Vector energies[vectors];
    forEachConstant<vectors>([&](auto v) HWY_ATTR {
        windows[v] = slide.base + slide.starts[firstVector + v];
        sums[v] = energies[v] = Zero(floats);
    });
    addTaps<metric, vectors>(slide, windows, 0, slide.offsets.size(), sums, energies);
    forEachConstant<vectors>([&](auto v) HWY_ATTR {
        if constexpr (metric == Metric::Dot)
            sums[v] = IfThenElseZero(Gt(energies[v], Zero(floats)), Div(sums[v], Sqrt(energies[v])));
        StoreU(sums[v], floats, out + (firstVector + v) * lanes);
    });
}

void slidingSums(Metric metric, const Slide& slide, float* out)
{
    withMetric(metric, [&](auto chosen) HWY_ATTR {
        constexpr int most = chosen == Metric::Dot ? 4 : 8;
        for (size_t first = 0; first < slide.starts.size(); first += most) {
            withConstant<most>(int(slide.starts.size() - first),
                               [&](auto vectors) HWY_ATTR { slidingTile<chosen, vectors>(slide, first, out); });
        }
    });
}

template <Metric metric, int vectors>
HWY_NOINLINE HWY_FLATTEN void leastTile(const Slide& slide, size_t firstVector, const float* firstSums, LeastSum& least)
{
    constexpr size_t tapsPerCheck = 16;
    const float* windows[vectors];
    Vector sums[vectors];
    forEachConstant<vectors>([&](auto v) HWY_ATTR {
        windows[v] = slide.base + slide.starts[firstVector + v];
        sums[v] = LoadU(floats, firstSums + (firstVector + v) * lanes);
    });
    for (size_t first = 0; first < slide.offsets.size(); first += tapsPerCheck) {
        const size_t end = std::min(first + tapsPerCheck, slide.offsets.size());
        addTaps<metric, vectors>(slide, windows, first, end, sums, nullptr);
        least.operations += int64_t(end - first) * vectors * lanes;
        Vector lowest = sums[0];
        forEachConstant<vectors>([&](auto v) HWY_ATTR { lowest = Min(lowest, sums[v]); });
        if (AllFalse(floats, Lt(lowest, Set(floats, least.sum))))
            return;
    }
    HWY_ALIGN float slots[vectors * lanes];
    forEachConstant<vectors>([&](auto v) HWY_ATTR { Store(sums[v], floats, slots + v * lanes); });
    for (int slot = 0; slot < vectors * lanes; ++slot) {
        if (slots[slot] < least.sum) {
            least.sum = slots[slot];
            least.slot = int(firstVector) * lanes + slot;
        }
    }
}

template <Metric metric>
LeastSum leastOfTiles(const Slide& slide, const float* firstSums)
{
    constexpr int most = 8;
    LeastSum least{.sum = INFINITY};
    for (size_t first = 0; first < slide.starts.size(); first += most) {
        withConstant<most>(int(slide.starts.size() - first),
                           [&](auto vectors) HWY_ATTR { leastTile<metric, vectors>(slide, first, firstSums, least); });
    }
    return least;
}

LeastSum leastSlidingSum(Metric metric, const Slide& slide, const float* firstSums)
{
    return metric == Metric::Manhattan ? leastOfTiles<Metric::Manhattan>(slide, firstSums)
                                       : leastOfTiles<Metric::Euclidean>(slide, firstSums);
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(windowSums);
HWY_EXPORT(floatLanes);
HWY_EXPORT(slidingSums);
HWY_EXPORT(leastSlidingSum);

void windowSums(Metric metric, const float* base, std::span<const int> windows, WindowRuns runs,
                std::span<const float* const> prototypes, float* out)
{
    HWY_DYNAMIC_DISPATCH(windowSums)(metric, base, windows, runs, prototypes, out);
}

int floatLanes()
{
    return HWY_DYNAMIC_DISPATCH(floatLanes)();
}

void slidingSums(Metric metric, const Slide& slide, float* out)
{
    HWY_DYNAMIC_DISPATCH(slidingSums)(metric, slide, out);
}

LeastSum leastSlidingSum(Metric metric, const Slide& slide, const float* firstSums)
{
    return HWY_DYNAMIC_DISPATCH(leastSlidingSum)(metric, slide, firstSums);
}

} // namespace hmax::kernels
#endif
