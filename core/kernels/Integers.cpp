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

template <int vectors>
HWY_NOINLINE void foldedTile(const double* centre, ptrdiff_t step, const FoldedTaps& taps, double* out)
{
    Wide sums[vectors];
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v)
        sums[v] = Zero(doubles);
    const auto addPart = [&](const std::vector<double>& weights, auto odd) HWY_ATTR {
        const double* after = centre;
        const double* before = centre;
        for (const double tap : weights) {
            const Wide weight = Set(doubles, tap);
            HMAX_UNROLL
            for (int v = 0; v < vectors; ++v) {
                const Wide a = LoadU(doubles, after + v * wideLanes);
                const Wide b = LoadU(doubles, before + v * wideLanes);
                sums[v] = MulAdd(weight, odd ? Sub(a, b) : Add(a, b), sums[v]);
            }
            after += step;
            before -= step;
        }
    };
    addPart(taps.even, std::false_type());
    addPart(taps.odd, std::true_type());
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v)
        StoreU(sums[v], doubles, out + v * wideLanes);
}

void foldedSums(const double* centre, ptrdiff_t step, const FoldedTaps& taps, int width, double* out)
{
    constexpr int most = 8;
    for (int x = 0; x < width; x += most * wideLanes)
        withConstant<most>(divideUp(width - x, wideLanes),
                           [&](auto vectors) HWY_ATTR { foldedTile<vectors>(centre + x, step, taps, out + x); });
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

void windowTotals(const double* corner, ptrdiff_t stride, int side, int width, double* out)
{
    const double* below = corner + side * stride;
    for (int x = 0; x < width; x += wideLanes)
        StoreU(Sub(Sub(LoadU(doubles, below + x + side), LoadU(doubles, below + x)),
                   Sub(LoadU(doubles, corner + x + side), LoadU(doubles, corner + x))),
               doubles, out + x);
}

void integerRoots(double* values, int width, double scale)
{
    for (int x = 0; x < width; x += wideLanes)
        StoreU(Floor(Sqrt(Mul(LoadU(doubles, values + x), Set(doubles, scale)))), doubles, values + x);
}

void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, const Narrowing& narrowing, double unit,
                          int width, float* out)
{
    const Narrower narrower(narrowing);
    for (int x = 0; x < width; x += wideLanes) {
        Wide sum = Zero(doubles);
        for (const Addend& addend : addends)
            sum = MulAdd(Set(doubles, addend.weight), LoadU(doubles, addend.row + x), sum);
        // An empty window's sum is 0 too.
        const Wide quotient = Div(Abs(sum), Max(LoadU(doubles, norms + x), Set(doubles, 1)));
        const auto values = DemoteTo(halves, Mul(narrower(quotient), Set(doubles, unit)));
        if (width - x >= wideLanes) {
            StoreU(values, halves, out + x);
        } else {
            HWY_ALIGN float spilled[wideLanes];
            Store(values, halves, spilled);
            std::copy_n(spilled, width - x, out + x);
        }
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

HWY_EXPORT(foldedSums);
HWY_EXPORT(narrow);
HWY_EXPORT(windowTotals);
HWY_EXPORT(integerRoots);
HWY_EXPORT(normalisedMagnitudes);
HWY_EXPORT(exactSlidingSums);

void foldedSums(const double* centre, ptrdiff_t step, const FoldedTaps& taps, int width, double* out)
{
    HWY_DYNAMIC_DISPATCH(foldedSums)(centre, step, taps, width, out);
}

void narrow(double* values, int width, const Narrowing& narrowing)
{
    HWY_DYNAMIC_DISPATCH(narrow)(values, width, narrowing);
}

void windowTotals(const double* corner, ptrdiff_t stride, int side, int width, double* out)
{
    HWY_DYNAMIC_DISPATCH(windowTotals)(corner, stride, side, width, out);
}

void integerRoots(double* values, int width, double scale)
{
    HWY_DYNAMIC_DISPATCH(integerRoots)(values, width, scale);
}

void normalisedMagnitudes(std::span<const Addend> addends, const double* norms, const Narrowing& narrowing, double unit,
                          int width, float* out)
{
    HWY_DYNAMIC_DISPATCH(normalisedMagnitudes)(addends, norms, narrowing, unit, width, out);
}

void exactSlidingSums(bool squared, const float* base, std::span<const int> starts, std::span<const int> offsets,
                      const float* values, double* out)
{
    HWY_DYNAMIC_DISPATCH(exactSlidingSums)(squared, base, starts, offsets, values, out);
}

} // namespace hmax::kernels
#endif
