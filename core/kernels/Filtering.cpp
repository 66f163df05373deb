#include "core/kernels/Filtering.h"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Filtering.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

template <int outputs, int vectors>
HWY_NOINLINE void sumTile(const float* base, std::span<const int> offsets, const float* weights, Rows out)
{
    Vector sums[outputs][vectors];
    HMAX_UNROLL
    for (int i = 0; i < outputs * vectors; ++i)
        sums[i / vectors][i % vectors] = Zero(floats);
    const size_t taps = offsets.size();
    for (size_t t = 0; t < taps; ++t) {
        Vector values[vectors];
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v)
            values[v] = LoadU(floats, base + offsets[t] + v * lanes);
        HMAX_UNROLL
        for (int m = 0; m < outputs; ++m) {
            const Vector weight = Set(floats, weights[m * taps + t]);
            HMAX_UNROLL
            for (int v = 0; v < vectors; ++v)
                sums[m][v] = MulAdd(weight, values[v], sums[m][v]);
        }
    }
    HMAX_UNROLL
    for (int i = 0; i < outputs * vectors; ++i)
        StoreU(sums[i / vectors][i % vectors], floats, out[i / vectors] + i % vectors * lanes);
}

void weightedSums(const float* base, std::span<const int> offsets, std::span<const float> weights, int width, Rows out)
{
    constexpr int tileRows = 6;
    const int outputs = int(weights.size() / offsets.size());
    for (int m = 0; m < outputs; m += tileRows) {
        withConstant<tileRows>(outputs - m, [&](auto rows) HWY_ATTR {
            constexpr int most = tileWidth(rows);
            for (int x = 0; x < width; x += most * lanes) {
                withConstant<most>(divideUp(width - x, lanes), [&](auto vectors) HWY_ATTR {
                    sumTile<decltype(rows)::value, vectors>(base + x, offsets, &weights[m * offsets.size()],
                                                            {out[m] + x, out.stride});
                });
            }
        });
    }
}

void weightedSum(const double* base, std::span<const int> offsets, std::span<const double> weights, int width,
                 float* out)
{
    constexpr CappedTag<double, vectorSlack / 2> doubles;
    constexpr Rebind<float, decltype(doubles)> halves;
    constexpr int step = int(MaxLanes(doubles));
    for (int x = 0; x < width; x += 2 * step) {
        auto low = Zero(doubles);
        auto high = Zero(doubles);
        for (size_t t = 0; t < offsets.size(); ++t) {
            const auto weight = Set(doubles, weights[t]);
            low = MulAdd(weight, LoadU(doubles, base + offsets[t] + x), low);
            high = MulAdd(weight, LoadU(doubles, base + offsets[t] + x + step), high);
        }
        StoreU(DemoteTo(halves, low), halves, out + x);
        StoreU(DemoteTo(halves, high), halves, out + x + step);
    }
}

void blockSums(const float* base, std::span<const int> offsets, ptrdiff_t stride, int width, Rows out)
{
    const auto pair = [](const float* left) HWY_ATTR { return Add(LoadU(floats, left), LoadU(floats, left + 1)); };
    for (int x = 0; x < width; x += lanes) {
        for (ptrdiff_t m = 0; m < std::ssize(offsets); ++m)
            StoreU(Add(pair(base + offsets[m] + x), pair(base + offsets[m] + stride + x)), floats, out[m] + x);
    }
}

/// `fours` holds the sums of four neighbouring columns.
template <int vectors>
HWY_INLINE void inverseNormTile(const float* columns, const float* fours, int size, float* out)
{
    Vector sums[vectors];
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v)
        sums[v] = Zero(floats);
    for (int c = 0; c < size; c += c + 4 <= size ? 4 : 1) {
        const float* addends = (c + 4 <= size ? fours : columns) + c;
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v)
            sums[v] = Add(sums[v], LoadU(floats, addends + v * lanes));
    }
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v) {
        const Vector inverse = Div(Set(floats, 1), Sqrt(sums[v]));
        StoreU(IfThenElseZero(Gt(sums[v], Zero(floats)), inverse), floats, out + v * lanes);
    }
}

void inverseWindowNorms(const float* squares, ptrdiff_t stride, std::span<const int> sizes, int width, float* columns,
                        Rows out)
{
    const int margin = sizes.back() / 2;
    const float* left = squares - margin;
    float* const fours = columns + wholeVectors(width + 2 * margin);
    int summedRadius = -1;
    for (size_t i = 0; i < sizes.size(); ++i) {
        const int radius = sizes[i] / 2;
        for (int x = 0; x < width + 2 * margin; x += lanes) {
            Vector sum = LoadU(floats, summedRadius < 0 ? left + x : columns + x);
            for (int r = std::max(summedRadius + 1, 1); r <= radius; ++r)
                sum = Add(sum, Add(LoadU(floats, left + x - r * stride), LoadU(floats, left + x + r * stride)));
            StoreU(sum, floats, columns + x);
        }
        summedRadius = radius;
        for (int x = 0; x < width + 2 * radius - 3; x += lanes) {
            const auto column = [&](int c) HWY_ATTR { return LoadU(floats, columns + margin - radius + x + c); };
            StoreU(Add(Add(column(0), column(1)), Add(column(2), column(3))), floats, fours + x);
        }
        for (int x = 0; x < width; x += 4 * lanes) {
            withConstant<4>(divideUp(width - x, lanes), [&](auto vectors) HWY_ATTR {
                inverseNormTile<vectors>(columns + margin - radius + x, fours + x, sizes[i], out[ptrdiff_t(i)] + x);
            });
        }
    }
}

template <class Mixed>
HWY_INLINE void storeMagnitudes(const MagnitudeRows& rows, const Mixed& mixed, int width, float* out)
{
    const Vector floor = Set(floats, rows.floor);
    const float* scale = rows.scale;
    const auto magnitudes = [&](int x) HWY_ATTR {
        hwy::Prefetch(out + width + x); // It is written next. The processor cannot follow so many maps by itself.
        const Vector value = Mul(Abs(mixed(x)), LoadU(floats, scale + x));
        return IfThenElseZero(Ge(value, floor), value);
    };
    const auto atEdge = [&](int x) HWY_ATTR {
        const Words cells = Iota(integers, x);
        const auto inside = And(Gt(cells, Set(integers, rows.first - 1)), Lt(cells, Set(integers, rows.end)));
        storeUpTo(IfThenElse(RebindMask(floats, inside), magnitudes(x), Set(floats, rows.outside)), width - x, out + x);
    };
    int x = 0;
    for (const int first = std::min(rows.first, width); x < first; x += lanes)
        atEdge(x);
    for (const int end = std::min(rows.end, width); x + lanes <= end; x += lanes)
        StoreU(magnitudes(x), floats, out + x);
    for (; x < width; x += lanes)
        atEdge(std::max(0, std::min(x, width - lanes))); // The last vector overlaps the one before.
}

HWY_FLATTEN void scaledMagnitudes(const MagnitudeRows& given, int width, Rows out)
{
    const MagnitudeRows rows = given;
    for (ptrdiff_t plane = 0; plane < std::ssize(rows.mixes); ++plane) {
        const std::span<const WeightedRow> parts = rows.mixes[plane];
        const auto mixOfAny = [&](int x) HWY_ATTR {
            Vector sum = Zero(floats);
            for (const WeightedRow part : parts)
                sum = MulAdd(Set(floats, part.weight), LoadU(floats, rows.components[part.row] + x), sum);
            return sum;
        };
        if (parts.size() != 2) {
            storeMagnitudes(rows, mixOfAny, width, out[plane]);
            continue;
        }
        const Vector firstWeight = Set(floats, parts[0].weight);
        const Vector secondWeight = Set(floats, parts[1].weight);
        const float* first = rows.components[parts[0].row];
        const float* second = rows.components[parts[1].row];
        const auto mixOfTwo = [&](int x) HWY_ATTR {
            return MulAdd(secondWeight, LoadU(floats, second + x), Mul(firstWeight, LoadU(floats, first + x)));
        };
        storeMagnitudes(rows, mixOfTwo, width, out[plane]);
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(weightedSums);
HWY_EXPORT(weightedSum);
HWY_EXPORT(blockSums);
HWY_EXPORT(inverseWindowNorms);
HWY_EXPORT(scaledMagnitudes);

void weightedSums(const float* base, std::span<const int> offsets, std::span<const float> weights, int width, Rows out)
{
    HWY_DYNAMIC_DISPATCH(weightedSums)(base, offsets, weights, width, out);
}

void weightedSum(const double* base, std::span<const int> offsets, std::span<const double> weights, int width,
                 float* out)
{
    HWY_DYNAMIC_DISPATCH(weightedSum)(base, offsets, weights, width, out);
}

void blockSums(const float* base, std::span<const int> offsets, ptrdiff_t stride, int width, Rows out)
{
    HWY_DYNAMIC_DISPATCH(blockSums)(base, offsets, stride, width, out);
}

void inverseWindowNorms(const float* squares, ptrdiff_t stride, std::span<const int> sizes, int width, float* columns,
                        Rows out)
{
    HWY_DYNAMIC_DISPATCH(inverseWindowNorms)(squares, stride, sizes, width, columns, out);
}

void scaledMagnitudes(const MagnitudeRows& rows, int width, Rows out)
{
    HWY_DYNAMIC_DISPATCH(scaledMagnitudes)(rows, width, out);
}

} // namespace hmax::kernels
#endif
