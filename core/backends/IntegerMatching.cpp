#include "core/backends/IntegerMatching.h"

#include "core/search/Sweep.h"

namespace hmax {

IntegerMatching::IntegerMatching(const Canvas& canvas, const S2Settings& settings, const DatapathSettings& datapath,
                                 Format c2)
    : m_canvas(canvas), m_settings(settings), m_datapath(datapath), m_c2(c2),
      m_codesPerUnit(c2CodesPerUnit(datapath, settings.metric))
{
}

std::vector<double> IntegerMatching::sums(const PrototypeSet& set, int prototype, std::span<const int> windows) const
{
    Sweep sweep(m_canvas, set.side, m_settings);
    sweep.setWindows(windows);
    sweep.setPrototype(set.prototype(prototype), {});
    std::vector<double> sums = sweep.exactDistances();
    for (double& sum : sums)
        sum *= m_codesPerUnit;
    return sums;
}

Match IntegerMatching::match(const PrototypeSet& set, int prototype, const Nearest& nearest,
                             std::span<const int> windows) const
{
    // That search has found the integer winner too, unless it was close or a sum can overflow.
    const int found = nearest.window();
    const double estimate = nearest.distance() * m_codesPerUnit;
    const bool mayWrap =
        m_c2.overflow == Overflow::Wrap && m_c2.bits < worstC2Bits(m_datapath, m_settings.metric, set.length());
    const bool fits = !mayWrap && estimate * Nearest::closeFactor < double(m_c2.highest());
    if (fits && estimate < 0x1p24) // Floats hold every integer up to here.
        return {nearest.distance(), m_canvas.placeOf(found), int64_t(estimate)};
    if (fits && !nearest.contested())
        windows = {&found, 1};
    const std::vector<double> exact = sums(set, prototype, windows);
    const auto least = std::ranges::min_element(exact, {}, [&](double sum) { return m_c2.fitted(int64_t(sum)); });
    return {distanceOf(*least), m_canvas.placeOf(windows[least - exact.begin()]), m_c2.fitted(int64_t(*least))};
}

} // namespace hmax
