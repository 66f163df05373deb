#include "core/kernels/Integers.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Integers.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

using Doubles = CappedTag<double, vectorSlack / 2>;
using Wide = Vec<Doubles>;
constexpr Doubles doubles;
constexpr Rebind<float, Doubles> halves;
constexpr int wideLanes = int(MaxLanes(doubles));

template <int filters>
HWY_NOINLINE HWY_FLATTEN HMAX_KEEP_SUMS_ONCE void pairedTiles(const int32_t* base, ptrdiff_t step,
                                                              RowsOf<const int32_t> taps, double scale, bool add,
                                                              int width, RowsOf<double> out)
{
    constexpr int vectors = std::min(2, vectorSlack / lanes);
    for (int x = 0; x < width; x += vectors * lanes) {
        Words sums[filters * vectors];
        forEachConstant<filters * vectors>([&](auto i) HWY_ATTR { sums[i] = Zero(integers); });
        for (ptrdiff_t t = 0; t < taps.stride; ++t) {
            forEachConstant<filters * vectors>([&](auto i) HWY_ATTR {
                sums[i] = Add(sums[i], pairProducts(Set(integers, taps[i / vectors][t]),
                                                    LoadU(integers, base + t * step + x + i % vectors * lanes)));
            });
        }
        forEachConstant<filters * vectors>([&](auto i) HWY_ATTR {
            HWY_ALIGN int32_t whole[lanes];
            Store(sums[i], integers, whole);
            forEachConstant<lanes / wideLanes>([&](auto half) HWY_ATTR {
                double* cells = out[i / vectors] + x + i % vectors * lanes + half * wideLanes;
                const Wide sum = PromoteTo(doubles, Load(Rebind<int32_t, Doubles>(), whole + half * wideLanes));
                StoreU(MulAdd(sum, Set(doubles, scale), add ? LoadU(doubles, cells) : Zero(doubles)), doubles, cells);
            });
        });
    }
}

void pairedSums(const int32_t* base, ptrdiff_t step, RowsOf<const int32_t> taps, int filters, double scale, bool add,
                int width, RowsOf<double> out)
{
    constexpr int most = 6;
    for (int f = 0; f < filters; f += most) {
        withConstant<most>(filters - f, [&](auto count) HWY_ATTR {
            pairedTiles<count>(base, step, {taps[f], taps.stride}, scale, add, width, {out[f], out.stride});
        });
    }
}

class Narrower {
public:
    explicit Narrower(const Narrowing& narrowing)
        : m_scale(Set(doubles, narrowing.scale)), m_bias(Set(doubles, narrowing.bias)),
          m_lowest(Set(doubles, double(narrowing.format.lowest()))),
          m_highest(Set(doubles, double(narrowing.format.highest()))),
          m_wrap(narrowing.format.overflow == Overflow::Wrap)
    {
    }

    Wide operator()(Wide value) const
    {
        const Wide code = Floor(MulAdd(value, m_scale, m_bias));
        if (!m_wrap)
            return Min(Max(code, m_lowest), m_highest);
        const Wide period = Add(Sub(m_highest, m_lowest), Set(doubles, 1));
        return NegMulAdd(period, Floor(Div(Sub(code, m_lowest), period)), code);
    }

private:
    Wide m_scale;
    Wide m_bias;
    Wide m_lowest;
    Wide m_highest;
    bool m_wrap;
};

void narrow(double* values, int width, const Narrowing& narrowing)
{
    const Narrower narrower(narrowing);
    for (int x = 0; x < width; x += wideLanes)
        StoreU(narrower(LoadU(doubles, values + x)), doubles, values + x);
}

void windowTotals(const double* pixels, const double* squares, ptrdiff_t stride, int side, double scale, int width,
                  double* totals, double* norms)
{
    const auto total = [&](const double* corner) HWY_ATTR {
        const double* below = corner + side * stride;
        return Sub(Sub(LoadU(doubles, below + side), LoadU(doubles, below)),
                   Sub(LoadU(doubles, corner + side), LoadU(doubles, corner)));
    };
    for (int x = 0; x < width; x += wideLanes) {
        StoreU(total(pixels + x), doubles, totals + x);
        StoreU(Max(Floor(Sqrt(Mul(total(squares + x), Set(doubles, scale)))), Set(doubles, 1)), doubles, norms + x);
    }
}

void narrowToFloats(const double* values, int width, const Narrowing& narrowing, double unit, float* out)
{
    const Narrower narrower(narrowing);
    const auto converted = [&](int x) HWY_ATTR {
        return DemoteTo(halves, Mul(narrower(LoadU(doubles, values + x)), Set(doubles, unit)));
    };
    int x = 0;
    for (; x + wideLanes < width; x += wideLanes)
        StoreU(converted(x), halves, out + x);
    x = std::max(0, width - wideLanes); // The last vector overlaps the one before.
    storeUpTo(converted(x), width - x, out + x);
}

HWY_FLATTEN void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, int width, double* out)
{
    constexpr int vectors = std::min(4, vectorSlack / wideLanes);
    for (int x = 0; x < width; x += vectors * wideLanes) {
        Wide sums[vectors];
        forEachConstant<vectors>([&](auto v) HWY_ATTR { sums[v] = Zero(doubles); });
        for (const Addend& addend : addends) {
            forEachConstant<vectors>([&](auto v) HWY_ATTR {
                sums[v] = MulAdd(Set(doubles, addend.weight), LoadU(doubles, addend.row + x + v * wideLanes), sums[v]);
            });
        }
        forEachConstant<vectors>([&](auto v) HWY_ATTR {
            StoreU(Div(Abs(sums[v]), LoadU(doubles, norms + x + v * wideLanes)), doubles, out + x + v * wideLanes);
        });
    }
}

void exactSlidingSums(bool squared, const float* base, std::span<const int> starts, std::span<const int> offsets,
                      const float* values, double* out)
{
    constexpr int vectors = vectorSlack / wideLanes;
    for (const int start : starts) {
        Wide sums[vectors];
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v)
            sums[v] = Zero(doubles);
        for (size_t t = 0; t < offsets.size(); ++t) {
            HMAX_UNROLL
            for (int v = 0; v < vectors; ++v) {
                const Wide difference =
                    Sub(PromoteTo(doubles, LoadU(halves, base + start + offsets[t] + v * wideLanes)),
                        Set(doubles, values[t]));
                sums[v] = squared ? MulAdd(difference, difference, sums[v]) : Add(Abs(difference), sums[v]);
            }
        }
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v)
            StoreU(sums[v], doubles, out + v * wideLanes);
        out += vectorSlack;
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(pairedSums);
HWY_EXPORT(narrow);
HWY_EXPORT(narrowToFloats);
HWY_EXPORT(windowTotals);

HWY_EXPORT(normalisedMagnitudes);
HWY_EXPORT(exactSlidingSums);

void pairedSums(const int32_t* base, ptrdiff_t step, RowsOf<const int32_t> taps, int filters, double scale, bool add,
                int width, RowsOf<double> out)
{
    HWY_DYNAMIC_DISPATCH(pairedSums)(base, step, taps, filters, scale, add, width, out);
}

void narrow(double* values, int width, const Narrowing& narrowing)
{
    HWY_DYNAMIC_DISPATCH(narrow)(values, width, narrowing);
}

void windowTotals(const double* pixels, const double* squares, ptrdiff_t stride, int side, double scale, int width,
                  double* totals, double* norms)
{
    HWY_DYNAMIC_DISPATCH(windowTotals)(pixels, squares, stride, side, scale, width, totals, norms);
}

void narrowToFloats(const double* values, int width, const Narrowing& narrowing, double unit, float* out)
{
    HWY_DYNAMIC_DISPATCH(narrowToFloats)(values, width, narrowing, unit, out);
}

void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, int width, double* out)
{
    HWY_DYNAMIC_DISPATCH(normalisedMagnitudes)(addends, norms, width, out);
}

void exactSlidingSums(bool squared, const float* base, std::span<const int> starts, std::span<const int> offsets,
                      const float* values, double* out)
{
    HWY_DYNAMIC_DISPATCH(exactSlidingSums)(squared, base, starts, offsets, values, out);
}

} // namespace hmax::kernels
#endif
