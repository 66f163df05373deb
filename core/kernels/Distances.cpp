#include "core/kernels/Distances.h"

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

template <Metric metric, int vectors>
HWY_NOINLINE void slidingTile(const float* const* windows, std::span<const int> offsets, const float* values,
                              float* out)
{
    Vector sums[vectors];
    Vector energies[vectors];
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v)
        sums[v] = energies[v] = Zero(floats);
    for (size_t t = 0; t < offsets.size(); ++t) {
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v) {
            const Vector x = LoadU(floats, windows[v] + offsets[t]);
            sums[v] = accumulate<metric>(sums[v], x, Set(floats, values[t]));
            if constexpr (metric == Metric::Dot)
                energies[v] = MulAdd(x, x, energies[v]);
        }
    }
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v) {
        if constexpr (metric == Metric::Dot)
            sums[v] = IfThenElseZero(Gt(energies[v], Zero(floats)), Div(sums[v], Sqrt(energies[v])));
        StoreU(sums[v], floats, out + v * lanes);
    }
}

void slidingSums(Metric metric, const float* base, std::span<const int> starts, std::span<const int> offsets,
                 const float* values, float* out)
{
    constexpr int most = 4;
    const int total = int(starts.size()) * vectorSlack;
    for (int done = 0; done < total; done += most * lanes) {
        const int count = std::min(most, (total - done) / lanes);
        const float* windows[most] = {};
        for (int v = 0, x = done; v < count; ++v, x += lanes)
            windows[v] = base + starts[x / vectorSlack] + x % vectorSlack;
        withMetric(metric, [&](auto chosen) HWY_ATTR {
            withConstant<most>(count, [&](auto vectors) HWY_ATTR {
                slidingTile<chosen, vectors>(windows, offsets, values, out + done);
            });
        });
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(windowSums);
HWY_EXPORT(slidingSums);

void windowSums(Metric metric, const float* base, std::span<const int> windows, WindowRuns runs,
                std::span<const float* const> prototypes, float* out)
{
    HWY_DYNAMIC_DISPATCH(windowSums)(metric, base, windows, runs, prototypes, out);
}

void slidingSums(Metric metric, const float* base, std::span<const int> starts, std::span<const int> offsets,
                 const float* values, float* out)
{
    HWY_DYNAMIC_DISPATCH(slidingSums)(metric, base, starts, offsets, values, out);
}

} // namespace hmax::kernels
#endif
