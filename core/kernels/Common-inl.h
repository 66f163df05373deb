// Compiled once a vector target, hence Highway's toggling guard.
#if defined(HMAX_KERNELS_COMMON_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HMAX_KERNELS_COMMON_INL_H
#undef HMAX_KERNELS_COMMON_INL_H
#else
#define HMAX_KERNELS_COMMON_INL_H
#endif

#include "core/data/Buffer.h"

#include <hwy/highway.h>
#include <type_traits>

#undef HMAX_UNROLL
#define HMAX_UNROLL _Pragma("GCC unroll 16")

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

using Floats = CappedTag<float, vectorSlack>;
using Vector = Vec<Floats>;
constexpr Floats floats;
constexpr int lanes = int(MaxLanes(floats));

/// A register tile is up to 6 rows of this many vectors: 24 of AVX-512's 32 registers, or 12 of 16.
constexpr int tileVectors = lanes == 16 ? 4 : 2;

/// Calls `work` with `count`, from 1 to `most`, as a compile-time constant.
template <int most, class Work>
HWY_INLINE void withConstant(int count, const Work& work)
{
    if constexpr (most > 1) {
        if (count < most)
            return withConstant<most - 1>(count, work);
    }
    work(std::integral_constant<int, most>());
}

/// Stores no more than `count` lanes, for memory that has no slack after it.
HWY_INLINE void storeUpTo(Vector values, int count, float* out)
{
    if (count >= lanes)
        return StoreU(values, floats, out);
    HWY_ALIGN float spilled[lanes];
    Store(values, floats, spilled);
    SafeCopyN(size_t(count), floats, spilled, out);
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
