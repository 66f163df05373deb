#include "core/kernels/Bounds.h"

#include <bit>
#include <cmath>
#include <hwy/contrib/sort/vqsort.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Bounds.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

void completeSummaries(Metric metric, Rows rows, int coefficients, int width)
{
    // Sums of up to 16,384 floats, in the order used here, are good to a few millionths of their energy.
    const Vector rounding = Set(floats, 1e-5F);
    const Vector one = Set(floats, 1);
    for (int x = 0; x < width; x += lanes) {
        Vector energy = LoadU(floats, rows[coefficients] + x);
        if (metric == Metric::Dot) {
            const Vector scale = IfThenElseZero(Gt(energy, Zero(floats)), Div(one, Sqrt(energy)));
            for (int k = 0; k < coefficients; ++k)
                StoreU(Mul(LoadU(floats, rows[k] + x), scale), floats, rows[k] + x);
            StoreU(scale, floats, rows[coefficients + 2] + x);
            energy = one;
        }
        const bool linear = metric == Metric::Manhattan;
        Vector caught = Zero(floats);
        for (int k = 0; k < coefficients; ++k) {
            const Vector value = LoadU(floats, rows[k] + x);
            caught = MulAdd(value, linear ? one : value, caught);
        }
        const Vector rest = ZeroIfNegative(Sub(energy, caught));
        const Vector missed = linear ? rest : Sqrt(MulAdd(rounding, energy, rest));
        StoreU(missed, floats, rows[coefficients] + x);
        StoreU(NegMulAdd(rounding, Abs(energy), energy), floats, rows[coefficients + 1] + x);
    }
}

void packSummaries(Metric metric, Rows summaries, int coefficients, float step, int width, RowsOf<int32_t> out)
{
    const bool linear = metric == Metric::Manhattan;
    const int words = packedWords(coefficients);
    const Vector least = Set(floats, step);
    for (int x = 0; x < width; x += lanes) {
        const Vector size = LoadU(floats, summaries[coefficients + 1] + x);
        const Vector own = linear ? least : Max(least, Div(Sqrt(size), Set(floats, largestCode)));
        const Vector perStep = Div(Set(floats, 1), own);
        Vector total = Zero(floats);
        const auto code = [&](int k) HWY_ATTR {
            const Vector steps = k <= coefficients ? Mul(LoadU(floats, summaries[k] + x), perStep) : Zero(floats);
            total = Add(total, Abs(steps));
            // A minimum of codes that are rounded up is never too small, so it needs no allowance.
            return NearestInt(linear ? Ceil(Min(ZeroIfNegative(steps), Set(floats, largestCode))) : steps);
        };
        for (int w = 0; w < words; ++w)
            StoreU(Or(And(code(2 * w), Set(integers, 0xFFFF)), ShiftLeft<16>(code(2 * w + 1))), integers, out[w] + x);

        // A product's error is at most half of either one's step times the other's summed magnitudes.
        const Vector coarser = Mul(Sub(own, least), Set(floats, std::sqrt(float(2 * words)) * largestCode));
        const Vector allowance =
            Mul(Set(floats, linear ? 0 : 0.51F * step), MulAdd(own, Add(total, Set(floats, float(words))), coarser));
        StoreU(BitCast(integers, linear ? least : Mul(own, least)), integers, out[words] + x);
        StoreU(BitCast(integers, MulAdd(size, Set(floats, -0.5F), allowance)), integers, out[words + 1] + x);
    }
}

HWY_FLATTEN void gatherPanels(RowsOf<int32_t> rows, int rowCount, std::span<const int> order, int32_t* panels)
{
    // Plain copies are faster than a processor's gathers. A few rows stay in the cache, and share each index.
    constexpr int together = 4;
    for (int first = 0; first < rowCount; first += together) {
        withConstant<together>(rowCount - first, [&](auto count) HWY_ATTR {
            const int32_t* from[count];
            forEachConstant<count>([&](auto row) HWY_ATTR { from[row] = rows[first + row]; });
            for (size_t i = 0; i < order.size(); i += vectorSlack) {
                int32_t* panel = panels + i * rowCount + first * vectorSlack;
                HMAX_UNROLL
                for (int lane = 0; lane < vectorSlack; ++lane) {
                    const ptrdiff_t column = order[i + lane];
                    forEachConstant<count>([&](auto row)
                                               HWY_ATTR { panel[row * vectorSlack + lane] = from[row][column]; });
                }
            }
        });
    }
}

template <bool byMinimum, int vectors>
HWY_NOINLINE HWY_FLATTEN HMAX_KEEP_SUMS_ONCE void scoreTile(const int32_t* panels, int first, ptrdiff_t words,
                                                            const int32_t* group, Rows scores, Vector* best)
{
    const int32_t* panel = panels + first / vectorSlack * (words + 2) * vectorSlack + first % vectorSlack;
    const auto load = [&](int v, ptrdiff_t row) HWY_ATTR {
        return Load(integers,
                    panel + (v * lanes / vectorSlack * (words + 2) + row) * vectorSlack + v * lanes % vectorSlack);
    };
    Words sums[boundGroup * vectors];
    forEachConstant<boundGroup * vectors>([&](auto i) HWY_ATTR { sums[i] = Zero(integers); });
    for (ptrdiff_t k = 0; k < words; ++k) {
        forEachConstant<boundGroup * vectors>([&](auto i) HWY_ATTR {
            const Words prototype = Set(integers, group[k * boundGroup + i / vectors]);
            const Words window = load(i % vectors, k);
            sums[i] = Add(sums[i], byMinimum ? pairMinima(prototype, window) : pairProducts(prototype, window));
        });
    }

    forEachConstant<boundGroup * vectors>([&](auto i) HWY_ATTR {
        constexpr int p = i / vectors;
        constexpr int v = i % vectors;
        const Words overlap = byMinimum ? And(Add(sums[i], ShiftRight<16>(sums[i])), Set(integers, 0xFFFF)) : sums[i];
        const Vector score =
            MulAdd(ConvertTo(floats, overlap), BitCast(floats, load(v, words)), BitCast(floats, load(v, words + 1)));
        Store(score, floats, scores[p] + first + v * lanes);
        best[p] = Max(best[p], score);
    });
}

void scorePanels(Metric metric, const int32_t* panels, int panelCount, int words, const int32_t* group, Rows scores,
                 float* best)
{
    Vector most[boundGroup];
    for (Vector& row : most)
        row = Set(floats, hwy::LowestValue<float>());
    const int width = panelCount * vectorSlack;
    for (int x = 0; x < width; x += tileVectors * lanes) {
        withConstant<tileVectors>((width - x) / lanes, [&](auto vectors) HWY_ATTR {
            if (metric == Metric::Manhattan)
                scoreTile<true, vectors>(panels, x, words, group, scores, most);
            else
                scoreTile<false, vectors>(panels, x, words, group, scores, most);
        });
    }
    for (int p = 0; p < boundGroup; ++p)
        best[p] = GetLane(MaxOfLanes(floats, most[p]));
}

float greatest(const float* scores, int count)
{
    Vector most = Load(floats, scores);
    for (int x = lanes; x < count; x += lanes)
        most = Max(most, Load(floats, scores + x));
    return GetLane(MaxOfLanes(floats, most));
}

int firstReaching(const float* scores, int count, float least)
{
    for (int x = 0; x < count; x += lanes) {
        if (const auto reached = Ge(Load(floats, scores + x), Set(floats, least)); !AllFalse(floats, reached))
            return x + int(FindKnownFirstTrue(floats, reached));
    }
    return 0;
}

int indicesReaching(const float* scores, int count, float least, int* indices)
{
    // Few scores reach it, so the masks of 64 are joined into one word, and only its set bits are visited.
    int found = 0;
    for (int first = 0; first < count; first += 64) {
        uint64_t reached = 0;
        HMAX_UNROLL
        for (int x = 0; x < 64; x += lanes) {
            uint64_t bits = 0;
            StoreMaskBits(floats, Ge(Load(floats, scores + first + x), Set(floats, least)),
                          reinterpret_cast<uint8_t*>(&bits));
            reached |= bits << x;
        }
        if (count - first < 64)
            reached &= (uint64_t(1) << (count - first)) - 1;
        // Four at a time, wanted or not, since a loop of unforeseeable length costs more.
        int* next = indices + found;
        found += int(hwy::PopCount(reached));
        for (; reached != 0; next += 4) {
            HMAX_UNROLL
            for (int i = 0; i < 4; ++i, reached &= reached - 1)
                next[i] = first + std::countr_zero(reached);
        }
    }
    return found;
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(completeSummaries);
HWY_EXPORT(packSummaries);
HWY_EXPORT(gatherPanels);
HWY_EXPORT(scorePanels);
HWY_EXPORT(greatest);
HWY_EXPORT(firstReaching);
HWY_EXPORT(indicesReaching);

void completeSummaries(Metric metric, Rows rows, int coefficients, int width)
{
    HWY_DYNAMIC_DISPATCH(completeSummaries)(metric, rows, coefficients, width);
}

void packSummaries(Metric metric, Rows summaries, int coefficients, float step, int width, RowsOf<int32_t> out)
{
    HWY_DYNAMIC_DISPATCH(packSummaries)(metric, summaries, coefficients, step, width, out);
}

void gatherPanels(RowsOf<int32_t> rows, int rowCount, std::span<const int> order, int32_t* panels)
{
    HWY_DYNAMIC_DISPATCH(gatherPanels)(rows, rowCount, order, panels);
}

void scorePanels(Metric metric, const int32_t* panels, int panelCount, int words, const int32_t* group, Rows scores,
                 float* best)
{
    HWY_DYNAMIC_DISPATCH(scorePanels)(metric, panels, panelCount, words, group, scores, best);
}

float greatest(const float* scores, int count)
{
    return HWY_DYNAMIC_DISPATCH(greatest)(scores, count);
}

int firstReaching(const float* scores, int count, float least)
{
    return HWY_DYNAMIC_DISPATCH(firstReaching)(scores, count, least);
}

int indicesReaching(const float* scores, int count, float least, int* indices)
{
    return HWY_DYNAMIC_DISPATCH(indicesReaching)(scores, count, least, indices);
}

void sortKeys(std::span<uint64_t> keys)
{
    const hwy::Sorter sorter; // Not kept: on ARM64 its buffer fits only the vector target that it was made under.
    sorter(keys.data(), keys.size(), hwy::SortAscending());
}

} // namespace hmax::kernels
#endif
