#include "core/spiking/Population.h"

namespace hmax {

Population::Population(int count, const Cell& each)
    : m_voltage(wholeVectors(count), each.voltage), m_m(m_voltage.size(), each.m), m_h(m_voltage.size(), each.h),
      m_n(m_voltage.size(), each.n), m_excitation(m_voltage.size(), each.excitation),
      m_inhibition(m_voltage.size(), each.inhibition), m_drive(m_voltage.size(), each.drive),
      m_noise(m_voltage.size(), each.noise), m_above(count)
{
}

Population::Cell Population::cell(int index) const
{
    return {m_voltage[index],    m_m[index],          m_h[index],     m_n[index],
            m_excitation[index], m_inhibition[index], m_drive[index], m_noise[index]};
}

void Population::setCell(int index, const Cell& cell)
{
    m_voltage[index] = cell.voltage;
    m_m[index] = cell.m;
    m_h[index] = cell.h;
    m_n[index] = cell.n;
    m_excitation[index] = cell.excitation;
    m_inhibition[index] = cell.inhibition;
    m_drive[index] = cell.drive;
    m_noise[index] = cell.noise;
}

std::span<const int> Population::step(Span cells, kernels::NeuronBath bath)
{
    const kernels::Neurons arrays{m_voltage.data(),    m_m.data(),          m_h.data(),     m_n.data(),
                                  m_excitation.data(), m_inhibition.data(), m_drive.data(), m_noise.data()};
    int* above = m_above.data() + cells.begin;
    return {above, size_t(kernels::stepNeurons(arrays, cells.begin, cells.end, bath, above))};
}

} // namespace hmax
