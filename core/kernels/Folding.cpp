#include "core/kernels/Folding.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Folding.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

constexpr int stripVectors = lanes == 1 ? 1 : 2;
constexpr int stripWidth = stripVectors * lanes;
/// As many as leave registers for a row of sums and a weight.
constexpr int tileOutputs = lanes == 16 ? FoldGroup::mostOutputs : FoldGroup::mostOutputs / 2;

template <int vectors>
HWY_INLINE void fold(const float* centre, ptrdiff_t stride, std::span<const Fold> folds, float* sums)
{
    for (const Fold& f : folds) {
        const ptrdiff_t wide = f.b * stride;
        const ptrdiff_t tall = f.a * stride;
        Vector wideFalling[vectors];
        Vector wideRising[vectors];
        Vector tallFalling[vectors];
        Vector tallRising[vectors];
        forEachConstant<vectors>([&](auto v) HWY_ATTR {
            const auto pair = [&](ptrdiff_t offset) HWY_ATTR {
                return Add(LoadU(floats, centre + v * lanes + offset), LoadU(floats, centre + v * lanes - offset));
            };
            wideFalling[v] = pair(wide + f.a);
            wideRising[v] = pair(wide - f.a);
            tallFalling[v] = pair(tall + f.b);
            tallRising[v] = pair(tall - f.b);
        });
        const auto keep = [&](int row, const auto& sumOf) HWY_ATTR {
            if (row >= 0)
                forEachConstant<vectors>(
                    [&](auto v) HWY_ATTR { Store(sumOf(v), floats, sums + row * stripWidth + v * lanes); });
        };
        keep(f.plain, [&](auto v) HWY_ATTR {
            return Add(Add(wideFalling[v], wideRising[v]), Add(tallFalling[v], tallRising[v]));
        });
        keep(f.axial, [&](auto v) HWY_ATTR {
            return Sub(Add(wideFalling[v], wideRising[v]), Add(tallFalling[v], tallRising[v]));
        });
        keep(f.diagonal, [&](auto v) HWY_ATTR {
            return Add(Sub(wideFalling[v], wideRising[v]), Sub(tallFalling[v], tallRising[v]));
        });
        keep(f.spiral, [&](auto v) HWY_ATTR {
            return Sub(Sub(wideFalling[v], wideRising[v]), Sub(tallFalling[v], tallRising[v]));
        });
    }
}

template <int outputs, int vectors>
HWY_NOINLINE HWY_FLATTEN void weighTile(const float* sums, const FoldGroup& group, int first, Rows out)
{
    Vector totals[outputs * vectors];
    forEachConstant<outputs * vectors>([&](auto i) HWY_ATTR {
        totals[i] = group.adds ? Load(floats, out[i / vectors] + i % vectors * lanes) : Zero(floats);
    });
    const float* weights = group.weights.data() + first;
    const float* const end = sums + group.sums * stripWidth;
    for (const ptrdiff_t step = group.outputs; sums != end; sums += stripWidth, weights += step) {
        forEachConstant<outputs * vectors>([&](auto i) HWY_ATTR {
            totals[i] = MulAdd(Set(floats, weights[i / vectors]), Load(floats, sums + i % vectors * lanes), totals[i]);
        });
    }
    forEachConstant<outputs * vectors>(
        [&](auto i) HWY_ATTR { Store(totals[i], floats, out[i / vectors] + i % vectors * lanes); });
}

template <int vectors>
HWY_NOINLINE HWY_FLATTEN void respondInStrip(const float* centre, ptrdiff_t stride, std::span<const FoldBatch> batches,
                                             Rows out)
{
    HWY_ALIGN float sums[FoldBatch::mostSums * stripWidth];
    for (const FoldBatch& batch : batches) {
        fold<vectors>(centre, stride, batch.folds, sums);
        for (const FoldGroup& group : batch.groups) {
            for (int first = 0; first < group.outputs; first += tileOutputs) {
                withConstant<tileOutputs>(group.outputs - first, [&](auto outputs) HWY_ATTR {
                    weighTile<outputs, vectors>(sums + group.firstSum * stripWidth, group, first,
                                                {out[group.firstOutput + first], out.stride});
                });
            }
        }
    }
}

void foldedResponses(const float* centre, ptrdiff_t stride, std::span<const FoldBatch> batches, int width, Rows out)
{
    for (int x = 0; x < width; x += stripWidth) {
        withConstant<stripVectors>(divideUp(width - x, lanes), [&](auto vectors) HWY_ATTR {
            respondInStrip<vectors>(centre + x, stride, batches, {out.first + x, out.stride});
        });
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(foldedResponses);

void foldedResponses(const float* centre, ptrdiff_t stride, std::span<const FoldBatch> batches, int width, Rows out)
{
    HWY_DYNAMIC_DISPATCH(foldedResponses)(centre, stride, batches, width, out);
}

} // namespace hmax::kernels
#endif
