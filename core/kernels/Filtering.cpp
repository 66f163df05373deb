#include "core/kernels/Filtering.h"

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

void fold(const float* centre, ptrdiff_t stride, std::span<const Fold> folds, int width, float* out)
{
    for (const Fold f : folds) {
        const ptrdiff_t wide = f.b * stride;
        const ptrdiff_t tall = f.a * stride;
        for (int x = 0; x < width; x += lanes) {
            const auto pair = [&](ptrdiff_t offset) HWY_ATTR {
                return Add(LoadU(floats, centre + x + offset), LoadU(floats, centre + x - offset));
            };
            const auto keep = [&](int row, Vector sum) HWY_ATTR {
                if (row >= 0)
                    Store(sum, floats, out + row * foldWidth + x);
            };
            const Vector wideFalling = pair(wide + f.a);
            const Vector wideRising = pair(wide - f.a);
            const Vector tallFalling = pair(tall + f.b);
            const Vector tallRising = pair(tall - f.b);
            keep(f.plain, Add(Add(wideFalling, wideRising), Add(tallFalling, tallRising)));
            keep(f.axial, Sub(Add(wideFalling, wideRising), Add(tallFalling, tallRising)));
            keep(f.diagonal, Add(Sub(wideFalling, wideRising), Sub(tallFalling, tallRising)));
            keep(f.spiral, Sub(Sub(wideFalling, wideRising), Sub(tallFalling, tallRising)));
        }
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

HWY_FLATTEN void scaledMagnitude(Rows rows, std::span<const WeightedRow> parts, const float* scale, float floor,
                                 int width, float* out)
{
    const auto tile = [&](int x, auto vectors) HWY_ATTR {
        Vector sums[vectors];
        forEachConstant<vectors>([&](auto v) HWY_ATTR { sums[v] = Zero(floats); });
        for (const WeightedRow part : parts) {
            forEachConstant<vectors>([&](auto v) HWY_ATTR {
                sums[v] = MulAdd(Set(floats, part.weight), LoadU(floats, rows[part.row] + x + v * lanes), sums[v]);
            });
        }
        forEachConstant<vectors>([&](auto v) HWY_ATTR {
            const Vector value = Mul(Abs(sums[v]), LoadU(floats, scale + x + v * lanes));
            storeUpTo(IfThenElseZero(Ge(value, Set(floats, floor)), value), v > 0 ? lanes : width - x,
                      out + x + v * lanes);
        });
    };
    constexpr int most = 4;
    if (width < most * lanes) {
        for (int x = 0; x < width; x += lanes)
            tile(x, Constant<1>());
        return;
    }
    for (int x = 0; x < width; x += most * lanes) // The last tile overlaps the one before.
        tile(std::min(x, width - most * lanes), Constant<most>());
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(weightedSums);
HWY_EXPORT(weightedSum);
HWY_EXPORT(blockSums);
HWY_EXPORT(fold);
HWY_EXPORT(inverseWindowNorms);
HWY_EXPORT(scaledMagnitude);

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

void fold(const float* centre, ptrdiff_t stride, std::span<const Fold> folds, int width, float* out)
{
    HWY_DYNAMIC_DISPATCH(fold)(centre, stride, folds, width, out);
}

void inverseWindowNorms(const float* squares, ptrdiff_t stride, std::span<const int> sizes, int width, float* columns,
                        Rows out)
{
    HWY_DYNAMIC_DISPATCH(inverseWindowNorms)(squares, stride, sizes, width, columns, out);
}

void scaledMagnitude(Rows rows, std::span<const WeightedRow> parts, const float* scale, float floor, int width,
                     float* out)
{
    HWY_DYNAMIC_DISPATCH(scaledMagnitude)(rows, parts, scale, floor, width, out);
}

} // namespace hmax::kernels
#endif
