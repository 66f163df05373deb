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

// With these passes GCC holds each integer sum in two registers, and a tile takes twice as long.
#undef HMAX_KEEP_SUMS_ONCE
#if HWY_COMPILER_GCC_ACTUAL
#define HMAX_KEEP_SUMS_ONCE __attribute__((optimize("no-tree-pre", "no-tree-ter")))
#else
#define HMAX_KEEP_SUMS_ONCE
#endif

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

using Floats = CappedTag<float, vectorSlack>;
using Vector = Vec<Floats>;
constexpr Floats floats;
constexpr int lanes = int(MaxLanes(floats));
constexpr RebindToSigned<Floats> integers;
using Words = Vec<decltype(integers)>;

/// A register tile is up to 6 rows of this many vectors: 24 of AVX-512's 32 registers, or 12 of 16.
constexpr int tileVectors = lanes == 16 ? 4 : 2;

/// Fewer rows take more vectors, since a multiply-add needs eight independent sums to hide its latency.
constexpr int tileWidth(int rows)
{
    return std::max(tileVectors, rows <= 4 ? 8 / rows : 2);
}

template <int value>
using Constant = std::integral_constant<int, value>;

/// Calls `work` with `count`, from 1 to `most`, as a compile-time constant.
template <int most, class Work>
HWY_INLINE void withConstant(int count, const Work& work)
{
    if constexpr (most > 1) {
        if (count < most)
            return withConstant<most - 1>(count, work);
    }
    work(Constant<most>());
}

/// Calls `work` with 0 ... count - 1 as compile-time constants. HMAX_UNROLL comes too late for GCC to keep an array
/// of integer vectors in registers.
template <int count, class Work>
HWY_INLINE void forEachConstant(const Work& work)
{
    if constexpr (count > 0) {
        forEachConstant<count - 1>(work);
        work(Constant<count - 1>());
    }
}

/// Stores no more than `count` lanes, for memory that has no slack after it.
template <class V>
HWY_INLINE void storeUpTo(V values, int count, float* out)
{
    constexpr DFromV<V> tag;
    if (count >= int(MaxLanes(tag)))
        return StoreU(values, tag, out);
    HWY_ALIGN float spilled[MaxLanes(tag)];
    Store(values, tag, spilled);
    SafeCopyN(size_t(count), tag, spilled, out);
}

// A word can hold a pair of signed 16-bit codes. The scalar target cannot split its vectors, so it shifts.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Words lowCodes(Words pairs)
{
    return ShiftRight<16>(ShiftLeft<16>(pairs));
}

HWY_INLINE Words pairProducts(Words a, Words b)
{
    return Add(Mul(lowCodes(a), lowCodes(b)), Mul(ShiftRight<16>(a), ShiftRight<16>(b)));
}

HWY_INLINE Words pairMinima(Words a, Words b)
{
    return Or(Min(lowCodes(a), lowCodes(b)), ShiftLeft<16>(ShiftRight<16>(Min(a, b))));
}
#else
constexpr Repartition<int16_t, Floats> codes;

/// The sum of the two products.
HWY_INLINE Words pairProducts(Words a, Words b)
{
    Words odd = Zero(integers);
    const Words even = ReorderWidenMulAccumulate(integers, BitCast(codes, a), BitCast(codes, b), Zero(integers), odd);
    return RearrangeToOddPlusEven(even, odd);
}

/// The pair of the lesser codes, of which none may be negative.
HWY_INLINE Words pairMinima(Words a, Words b)
{
    return BitCast(integers, Min(BitCast(codes, a), BitCast(codes, b)));
}
#endif

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
