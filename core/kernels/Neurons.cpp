#include "core/kernels/Neurons.h"

#include <bit>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/Neurons.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/Common-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hmax::kernels::HWY_NAMESPACE {

HWY_INLINE Vector all(float value)
{
    return Set(floats, value);
}

/// exp(scale x), to 3e-7 of itself, for results from 1e-30 to 1e30. Highway's Exp() covers more, in twice the time.
HWY_INLINE Vector expOf(float scale, Vector x)
{
    const Vector power = Max(Mul(x, all(scale / std::numbers::ln2_v<float>)), all(-100));
    const Words whole = NearestInt(power);
    const Vector rest = Sub(power, ConvertTo(floats, whole));
    Vector sum = all(1.5461445e-4F); // Chebyshev's polynomial for 2^rest, where |rest| <= 1/2.
    for (const float coefficient : {1.3400428e-3F, 9.6180567e-3F, 5.5503272e-2F, 0.24022651F, 0.69314721F, 1.0F})
        sum = MulAdd(sum, rest, all(coefficient));
    return BitCast(floats, Add(BitCast(integers, sum), ShiftLeft<23>(whole)));
}

/// x / (exp(x) - 1), given exp(x). Near 0, where that is 0/0, it is its series.
HWY_INLINE Vector softRamp(Vector x, Vector exponential)
{
    const Vector square = Mul(x, x);
    const Vector series =
        MulAdd(square, MulAdd(square, all(-1.0F / 720), all(1.0F / 12)), NegMulAdd(x, all(0.5F), all(1)));
    return IfThenElse(Lt(square, all(0.16F)), series, Div(x, Sub(exponential, all(1))));
}

/// One step of z' = gain - loss z, during which both stay as they are.
HWY_INLINE Vector relaxed(Vector z, Vector gain, Vector loss, float timeScale = 1)
{
    const Vector goal = Div(gain, loss);
    return MulAdd(Sub(z, goal), expOf(-neuronStep * timeScale, loss), goal);
}

HWY_INLINE void stepGates(const Neurons& cells, int i)
{
    // Five of the six rates' exponentials are powers of this one.
    const Vector u = Add(Load(floats, cells.voltage + i), all(63));
    const Vector over40 = expOf(-1.0F / 40, u);
    const Vector over20 = Mul(over40, over40);
    const Vector over10 = Mul(over20, over20);
    const Vector over5 = Mul(over10, over10);
    const Vector over4 = Mul(over5, over20);
    const Vector from40 = Mul(over5, all(std::exp(40.0F / 5)));

    const Vector y = MulAdd(u, all(1.0F / 5), all(-40.0F / 5));
    const Vector opensM =
        Mul(all(0.32F * 4), softRamp(NegMulAdd(u, all(0.25F), all(13.0F / 4)), Mul(over4, all(std::exp(13.0F / 4)))));
    const Vector closesM = Mul(all(0.28F * 5), Sub(softRamp(Neg(y), from40), y)); // ramp(y) = ramp(-y) - y
    const Vector opensH = Mul(all(0.128F * std::exp(17.0F / 18)), expOf(-1.0F / 18, u));
    const Vector closesH = Div(all(4), Add(all(1), from40));
    const Vector opensN =
        Mul(all(0.032F * 5), softRamp(NegMulAdd(u, all(0.2F), all(15.0F / 5)), Mul(over5, all(std::exp(15.0F / 5)))));
    const Vector closesN = Mul(all(0.5F * std::exp(10.0F / 40)), over40);

    Store(relaxed(Load(floats, cells.m + i), opensM, Add(opensM, closesM)), floats, cells.m + i);
    Store(relaxed(Load(floats, cells.h + i), opensH, Add(opensH, closesH)), floats, cells.h + i);
    Store(relaxed(Load(floats, cells.n + i), opensN, Add(opensN, closesN)), floats, cells.n + i);
}

/// From -1 to 1, by Marsaglia's xorshift.
HWY_INLINE Vector drawn(uint32_t* states)
{
    constexpr RebindToUnsigned<Floats> bits;
    auto state = Load(bits, states);
    state = Xor(state, ShiftLeft<13>(state));
    state = Xor(state, ShiftRight<17>(state));
    state = Xor(state, ShiftLeft<5>(state));
    Store(state, bits, states);
    return Mul(ConvertTo(floats, BitCast(integers, state)), all(0x1p-31F));
}

/// A conductance that has all but gone becomes 0, since denormal numbers are slow.
HWY_INLINE Vector decayed(Vector conductance, float timeConstant)
{
    return IfThenElseZero(Gt(Abs(conductance), all(1e-10F)),
                          Mul(conductance, all(std::exp(-neuronStep / timeConstant))));
}

HWY_INLINE Vector nextVoltage(const Neurons& cells, int i, NeuronBath bath)
{
    constexpr float capacitance = 200; // pF
    const Vector m = Max(Load(floats, cells.m + i), all(1e-8F));
    const Vector n = Max(Load(floats, cells.n + i), all(1e-8F));
    const Vector sodium = Mul(Mul(all(20'000), Load(floats, cells.h + i)), Mul(m, Mul(m, m)));
    const Vector potassium = Mul(all(6000), Mul(Mul(n, n), Mul(n, n)));
    const Vector excitation = Load(floats, cells.excitation + i);
    const Vector inhibition = Load(floats, cells.inhibition + i);
    Store(decayed(excitation, 5), floats, cells.excitation + i);
    Store(decayed(inhibition, 10), floats, cells.inhibition + i);

    // Each conductance pulls towards its reversal potential. Excitation's is 0.
    const Vector leak = all(10);
    const Vector holding = Add(inhibition, all(bath.inhibition));
    const Vector exciting = Add(excitation, Load(floats, cells.drive + i));
    const Vector total = Add(Add(Add(leak, exciting), holding), Add(sodium, potassium));
    const Vector pull =
        MulAdd(sodium, all(50), MulAdd(potassium, all(-90), MulAdd(holding, all(-80), Mul(leak, all(-60)))));
    Vector voltage = relaxed(Load(floats, cells.voltage + i), pull, total, 1 / capacitance);
    if (bath.jolt > 0)
        voltage = MulAdd(drawn(cells.noise + i), all(bath.jolt), voltage);
    return Min(Max(voltage, all(-200)), all(100));
}

HWY_FLATTEN int stepNeurons(const Neurons& given, int begin, int end, NeuronBath bath, int* above)
{
    const Neurons cells = given; // A copy cannot be changed by the stores, so its pointers stay in registers.
    int found = 0;
    for (int i = begin; i < end; i += lanes) {
        const Vector voltage = nextVoltage(cells, i, bath);
        stepGates(cells, i);
        Store(voltage, floats, cells.voltage + i);
    }
    for (int i = begin; i < end; i += lanes) {
        uint64_t bits = 0;
        StoreMaskBits(floats, Gt(Load(floats, cells.voltage + i), all(spikeVoltage)),
                      reinterpret_cast<uint8_t*>(&bits));
        for (; bits != 0 && i + std::countr_zero(bits) < end; bits &= bits - 1)
            above[found++] = i + std::countr_zero(bits);
    }
    return found;
}

} // namespace hmax::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmax::kernels {

HWY_EXPORT(stepNeurons);

int stepNeurons(const Neurons& cells, int begin, int end, NeuronBath bath, int* above)
{
    return HWY_DYNAMIC_DISPATCH(stepNeurons)(cells, begin, end, bath, above);
}

} // namespace hmax::kernels
#endif
