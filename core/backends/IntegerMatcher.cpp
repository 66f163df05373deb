#include "core/backends/IntegerMatcher.h"

#include "core/backends/SearchSpace.h"
#include "core/base/Parallel.h"
#include "core/search/PreparedSet.h"
#include "core/search/Sweep.h"

namespace hmax {

IntegerMatcher::IntegerMatcher(std::shared_ptr<const Dictionary> prototypes, const MatchSettings& settings,
                               int64_t seed, const DatapathSettings& datapath, const Job& job)
    : Matcher(std::move(prototypes), settings, seed, job,
              [&](float value) { return float(narrowed(value, datapath.prototypeBits, datapath)); }),
      m_datapath(datapath), m_codesPerUnit(c2CodesPerUnit(datapath, settings.metric))
{
    const int longest = dictionary().sets.back().length();
    checkExactlyHeld("datapath.c1_bits, datapath.prototype_bits", worstC2Bits(datapath, settings.metric, longest));
    m_format = {.bits = c2Bits(datapath, settings.metric, longest), .isSigned = false, .overflow = datapath.overflow};
}

std::vector<double> IntegerMatcher::codes(const Sweep& sweep) const
{
    std::vector<double> sums = sweep.exactDistances();
    for (double& sum : sums)
        sum *= m_codesPerUnit;
    return sums;
}

std::vector<double> IntegerMatcher::codes(const Canvas& canvas, Dictionary::Place prototype,
                                          std::span<const int> windows) const
{
    const PrototypeSet& prototypes = set(prototype.set).prototypes;
    Sweep sweep(canvas, prototypes.side, settings().metric);
    sweep.setWindows(windows);
    sweep.setPrototype(prototypes, prototype.index);
    return codes(sweep);
}

std::span<const float> IntegerMatcher::sums(Sweep& sweep, std::vector<float>& spare) const
{
    spare.clear();
    for (const double code : codes(sweep))
        spare.push_back(distanceOf(code));
    return spare;
}

Match IntegerMatcher::confirmed(const Canvas& canvas, Dictionary::Place prototype, const Nearest& nearest,
                                std::span<const int> windows) const
{
    // That search has found the integer winner too, unless it was close or a sum can overflow.
    const int found = nearest.window();
    const double estimate = nearest.distance() * m_codesPerUnit;
    const int length = set(prototype.set).prototypes.length();
    const bool mayWrap =
        m_format.overflow == Overflow::Wrap && m_format.bits < worstC2Bits(m_datapath, settings().metric, length);
    const bool fits = !mayWrap && estimate * Nearest::closeFactor < double(m_format.highest());
    if (fits && estimate < 0x1p24) // Floats hold every integer up to here.
        return {nearest.distance(), canvas.placeOf(found), int64_t(estimate)};
    if (fits && !nearest.contested())
        windows = {&found, 1};
    const std::vector<double> exact = codes(canvas, prototype, windows);
    const auto least = std::ranges::min_element(exact, {}, [&](double sum) { return m_format.fitted(int64_t(sum)); });
    return {distanceOf(*least), canvas.placeOf(windows[least - exact.begin()]), m_format.fitted(int64_t(*least))};
}

void IntegerMatcher::visitSums(const Maps& maps, const SumsVisitor& visit, const Job& job) const
{
    const SearchSpace space(*this, maps, {}, Canvas::Use::Sweeps);
    int firstUnit = 0;
    for (int s = 0; s < int(dictionary().sets.size()); ++s) {
        std::vector<WindowPlace> places;
        for (const int window : space.windows(s))
            places.push_back(space.canvas().placeOf(window));
        const int count = dictionary().sets[s].count();
        parallelFor(count, job, [&](int index) {
            visit(firstUnit + index, places, codes(space.canvas(), {s, index}, space.windows(s)));
        });
        firstUnit += count;
    }
}

} // namespace hmax
