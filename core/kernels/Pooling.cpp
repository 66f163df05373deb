#include "core/kernels/Pooling.h"

#include <algorithm>
#include <cmath>
#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Pooling.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

HWY_FLATTEN void poolMaximum(const Stack& stack, int plane, Span rows, std::span<const Span> columns, float* scratch,
                             float* out)
{
    const Vector lowest = Set(floats, -INFINITY);
    const int width = stack.cols();
    const float* first = stack.row(plane, rows.begin);
    for (int x = 0; x < width; x += 4 * lanes) {
        withConstant<4>(divideUp(width - x, lanes), [&](auto vectors) HWY_ATTR {
            Vector most[vectors];
            forEachConstant<vectors>([&](auto v) HWY_ATTR { most[v] = lowest; });
            for (ptrdiff_t y = 0; y < rows.size(); ++y) {
                forEachConstant<vectors>([&](auto v) HWY_ATTR {
                    const float* cells = first + y * width + x + v * lanes;
                    hwy::Prefetch(cells + rows.size() * width); // The maps are too large for the nearer caches.
                    const Vector value = LoadU(floats, cells);
                    most[v] = IfThenElse(Gt(value, most[v]), value, most[v]);
                });
            }
            forEachConstant<vectors>([&](auto v) HWY_ATTR { StoreU(most[v], floats, scratch + x + v * lanes); });
        });
    }
    for (const Span window : columns) {
        Vector most = Set(floats, *out);
        for (int x = window.begin; x < window.end; x += lanes)
            most = Max(most, IfThenElse(FirstN(floats, size_t(window.end - x)), LoadU(floats, scratch + x), lowest));
        *out++ = GetLane(MaxOfLanes(floats, most));
    }
}

template <class Function>
HWY_INLINE void replaceEach(std::span<float> values, const Function& function)
{
    size_t done = 0;
    for (; done + lanes <= values.size(); done += lanes)
        StoreU(function(LoadU(floats, &values[done])), floats, &values[done]);
    HWY_ALIGN float rest[lanes] = {}; // What follows may belong to another thread.
    std::ranges::copy(values.subspan(done), rest);
    Store(function(Load(floats, rest)), floats, rest);
    std::copy_n(rest, values.size() - done, values.data() + done);
}

void exponentiate(std::span<float> values)
{
    replaceEach(values, [](Vector value) HWY_ATTR { return IfThenElse(IsNaN(value), value, Exp(floats, value)); });
}

void takeRoots(std::span<float> values)
{
    replaceEach(values, [](Vector value) HWY_ATTR { return Sqrt(value); });
}

void inhibit(Stack& stack, float share)
{
    const int cells = int(stack.cells());
    for (int i = 0; i < cells; i += lanes) {
        Vector least = LoadU(floats, stack.row(0, 0) + i);
        Vector most = least;
        for (int plane = 1; plane < stack.planes(); ++plane) {
            least = Min(least, LoadU(floats, stack.row(plane, 0) + i));
            most = Max(most, LoadU(floats, stack.row(plane, 0) + i));
        }
        const Vector threshold = Min(MulAdd(Set(floats, share), Sub(most, least), least), most);
        for (int plane = 0; plane < stack.planes(); ++plane) {
            const Vector value = LoadU(floats, stack.row(plane, 0) + i);
            storeUpTo(IfThenZeroElse(Lt(value, threshold), value), cells - i, stack.row(plane, 0) + i);
        }
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(poolMaximum);
HWY_EXPORT(exponentiate);
HWY_EXPORT(takeRoots);
HWY_EXPORT(inhibit);

void takeRoots(std::span<float> values)
{
    HWY_DYNAMIC_DISPATCH(takeRoots)(values);
}

void exponentiate(std::span<float> values)
{
    HWY_DYNAMIC_DISPATCH(exponentiate)(values);
}

void poolMaximum(const Stack& stack, int plane, Span rows, std::span<const Span> columns, float* scratch, float* out)
{
    HWY_DYNAMIC_DISPATCH(poolMaximum)(stack, plane, rows, columns, scratch, out);
}

void inhibit(Stack& stack, float share)
{
    HWY_DYNAMIC_DISPATCH(inhibit)(stack, share);
}

} // namespace hmax::kernels
#endif
