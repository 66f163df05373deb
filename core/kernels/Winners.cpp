#include "core/kernels/Winners.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Winners.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

void enterRows(Rows values, int firstRow, int count, int width, const Leaders& leaders)
{
    for (int x = 0; x < width; x += lanes) {
        Vector last = LoadU(floats, leaders.values[leaders.count - 1] + x);
        for (int row = 0; row < count; ++row) {
            const Vector entrant = LoadU(floats, values[row] + x);
            if (AllFalse(floats, Gt(entrant, last)))
                continue;
            // From its place on, each leader is pushed down by one.
            Vector carried = entrant;
            Words carriedRow = Set(integers, firstRow + row);
            for (int place = 0; place < leaders.count; ++place) {
                const Vector held = LoadU(floats, leaders.values[place] + x);
                const Words heldRow = LoadU(integers, leaders.rows[place] + x);
                const auto yields = Gt(entrant, held);
                last = IfThenElse(yields, carried, held);
                StoreU(last, floats, leaders.values[place] + x);
                StoreU(IfThenElse(RebindMask(integers, yields), carriedRow, heldRow), integers,
                       leaders.rows[place] + x);
                carried = IfThenElse(yields, held, carried);
                carriedRow = IfThenElse(RebindMask(integers, yields), heldRow, carriedRow);
            }
        }
    }
}

void columnEnergies(Rows values, int count, int width, float* out)
{
    for (int x = 0; x < width; x += lanes) {
        Vector sum = Zero(floats);
        for (int row = 0; row < count; ++row) {
            const Vector value = LoadU(floats, values[row] + x);
            sum = MulAdd(value, value, sum);
        }
        StoreU(sum, floats, out + x);
    }
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(enterRows);
HWY_EXPORT(columnEnergies);

void enterRows(Rows values, int firstRow, int count, int width, const Leaders& leaders)
{
    HWY_DYNAMIC_DISPATCH(enterRows)(values, firstRow, count, width, leaders);
}

void columnEnergies(Rows values, int count, int width, float* out)
{
    HWY_DYNAMIC_DISPATCH(columnEnergies)(values, count, width, out);
}

} // namespace hmax::kernels
#endif
