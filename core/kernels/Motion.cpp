#include "core/kernels/Motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Motion.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

void sumsOverPlanes(const Stack& stack, float* sums, float* squares)
{
    for (size_t cell = 0; cell < stack.cells(); cell += lanes) {
        Vector sum = Zero(floats);
        Vector squared = Zero(floats);
        for (int plane = 0; plane < stack.planes(); ++plane) {
            const Vector value = LoadU(floats, stack.row(plane, 0) + cell);
            sum = Add(sum, value);
            squared = MulAdd(value, value, squared);
        }
        StoreU(sum, floats, sums + cell);
        StoreU(squared, floats, squares + cell);
    }
}

void normalisedMagnitudes(const FilteredRow& row, float leastNorm, float saturation, Stack& out, int y)
{
    const Vector one = Set(floats, 1);
    for (int x = 0; x < out.cols(); x += lanes) {
        const Vector sum = LoadU(floats, row.sums + x);
        const Vector mean = Mul(sum, Set(floats, 1 / float(row.taps)));
        const Vector variation = NegMulAdd(sum, mean, LoadU(floats, row.squares + x));
        const Vector perNorm = Div(one, Sqrt(Max(variation, Set(floats, leastNorm * leastNorm))));
        Vector energy = Set(floats, saturation);
        for (int plane = 0; plane < out.planes(); ++plane) {
            float* cells = row.products[plane] + x;
            const Vector product = NegMulAdd(Set(floats, row.offsets[plane]), sum, LoadU(floats, cells));
            const Vector response = Mul(Abs(product), perNorm);
            energy = MulAdd(response, response, energy);
            StoreU(saturation > 0 ? Mul(response, response) : response, floats, cells);
        }
        const Vector gain = saturation > 0 ? Div(one, energy) : one;
        for (int plane = 0; plane < out.planes(); ++plane)
            storeUpTo(Mul(LoadU(floats, row.products[plane] + x), gain), out.cols() - x, out.row(plane, y) + x);
    }
}

void rectified(const FilteredRow& row, float floor, Stack& out, int y)
{
    for (int plane = 0; plane < out.planes(); ++plane) {
        for (int x = 0; x < out.cols(); x += lanes) {
            const Vector product = LoadU(floats, row.products[plane] + x);
            storeUpTo(IfThenElseZero(Ge(product, Set(floats, floor)), product), out.cols() - x, out.row(plane, y) + x);
        }
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(sumsOverPlanes);
HWY_EXPORT(normalisedMagnitudes);
HWY_EXPORT(rectified);

void sumsOverPlanes(const Stack& stack, float* sums, float* squares)
{
    HWY_DYNAMIC_DISPATCH(sumsOverPlanes)(stack, sums, squares);
}

void normalisedMagnitudes(const FilteredRow& row, float leastNorm, float saturation, Stack& out, int y)
{
    HWY_DYNAMIC_DISPATCH(normalisedMagnitudes)(row, leastNorm, saturation, out, y);
}

void rectified(const FilteredRow& row, float floor, Stack& out, int y)
{
    HWY_DYNAMIC_DISPATCH(rectified)(row, floor, out, y);
}

} // namespace hmax::kernels
#endif
