#include "core/kernels/Bounds.h"

#include <bit>
#include <hwy/contrib/sort/vqsort.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Bounds.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

constexpr RebindToSigned<Floats> integers;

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
        Vector missed = Zero(floats);
        if (metric != Metric::Manhattan) {
            Vector caught = Zero(floats);
            for (int k = 0; k < coefficients; ++k)
                caught = MulAdd(LoadU(floats, rows[k] + x), LoadU(floats, rows[k] + x), caught);
            missed = Sqrt(MulAdd(rounding, energy, ZeroIfNegative(Sub(energy, caught))));
        }
        StoreU(missed, floats, rows[coefficients] + x);
        StoreU(NegMulAdd(rounding, Abs(energy), energy), floats, rows[coefficients + 1] + x);
    }
}

void gatherPanels(Rows rows, int rowCount, std::span<const int> order, float* panels)
{
    for (int row = 0; row < rowCount; ++row) {
        for (size_t i = 0; i < order.size(); i += lanes) {
            float* panel = panels + i / vectorSlack * rowCount * vectorSlack;
            Store(GatherIndex(floats, rows[row], LoadU(integers, &order[i])), floats,
                  panel + row * vectorSlack + i % vectorSlack);
        }
    }
}

template <bool byMinimum, int vectors>
HWY_NOINLINE void scoreTile(const float* panels, int first, int coefficients, const float* group, Rows scores,
                            Vector* best)
{
    const float* columns[vectors];
    Vector sums[boundGroup][vectors];
    HMAX_UNROLL
    for (int v = 0; v < vectors; ++v) {
        const int x = first + v * lanes;
        columns[v] = panels + x / vectorSlack * (coefficients + 1) * vectorSlack + x % vectorSlack;
        const Vector start = Mul(Load(floats, columns[v] + coefficients * vectorSlack), Set(floats, -0.5F));
        HMAX_UNROLL
        for (int p = 0; p < boundGroup; ++p)
            sums[p][v] = start;
    }
    for (ptrdiff_t k = 0; k < coefficients; ++k) {
        Vector values[vectors];
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v)
            values[v] = Load(floats, columns[v] + k * vectorSlack);
        HMAX_UNROLL
        for (int p = 0; p < boundGroup; ++p) {
            const Vector prototype = Set(floats, group[k * boundGroup + p]);
            HMAX_UNROLL
            for (int v = 0; v < vectors; ++v) {
                if constexpr (byMinimum)
                    sums[p][v] = Add(Min(prototype, values[v]), sums[p][v]);
                else
                    sums[p][v] = MulAdd(prototype, values[v], sums[p][v]);
            }
        }
    }
    HMAX_UNROLL
    for (int p = 0; p < boundGroup; ++p) {
        Vector most = best[p];
        HMAX_UNROLL
        for (int v = 0; v < vectors; ++v) {
            Store(sums[p][v], floats, scores[p] + first + v * lanes);
            most = Max(most, sums[p][v]);
        }
        best[p] = most;
    }
}

void scorePanels(Metric metric, const float* panels, int panelCount, int coefficients, const float* group, Rows scores,
                 float* best)
{
    Vector most[boundGroup];
    for (Vector& row : most)
        row = Set(floats, hwy::LowestValue<float>());
    const int width = panelCount * vectorSlack;
    for (int x = 0; x < width; x += tileVectors * lanes) {
        withConstant<tileVectors>((width - x) / lanes, [&](auto vectors) HWY_ATTR {
            if (metric == Metric::Manhattan)
                scoreTile<true, vectors>(panels, x, coefficients, group, scores, most);
            else
                scoreTile<false, vectors>(panels, x, coefficients, group, scores, most);
        });
    }
    for (int p = 0; p < boundGroup; ++p)
        best[p] = GetLane(MaxOfLanes(floats, most[p]));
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
        for (; reached != 0; reached &= reached - 1)
            indices[found++] = first + std::countr_zero(reached);
    }
    return found;
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(completeSummaries);
HWY_EXPORT(gatherPanels);
HWY_EXPORT(scorePanels);
HWY_EXPORT(indicesReaching);

void completeSummaries(Metric metric, Rows rows, int coefficients, int width)
{
    HWY_DYNAMIC_DISPATCH(completeSummaries)(metric, rows, coefficients, width);
}

void gatherPanels(Rows rows, int rowCount, std::span<const int> order, float* panels)
{
    HWY_DYNAMIC_DISPATCH(gatherPanels)(rows, rowCount, order, panels);
}

void scorePanels(Metric metric, const float* panels, int panelCount, int coefficients, const float* group, Rows scores,
                 float* best)
{
    HWY_DYNAMIC_DISPATCH(scorePanels)(metric, panels, panelCount, coefficients, group, scores, best);
}

int indicesReaching(const float* scores, int count, float least, int* indices)
{
    return HWY_DYNAMIC_DISPATCH(indicesReaching)(scores, count, least, indices);
}

void sortKeys(std::span<uint64_t> keys)
{
    thread_local const hwy::Sorter sorter;
    sorter(keys.data(), keys.size(), hwy::SortAscending());
}

} // namespace hmax::kernels
#endif
