#include "core/hardware/Narrowest.h"

#include "core/network/Parameter.h"

namespace hmax {
namespace {

const Parameter& rowOf(size_t knob)
{
    return parameter(Settings(), narrowedKeys()[knob]);
}

} // namespace

std::vector<std::string_view> narrowedKeys()
{
    return {"datapath.c1_bits",          "datapath.prototype_bits", "datapath.s1_bits", "datapath.first_pass_bits",
            "datapath.coefficient_bits", "datapath.pixel_bits",     "datapath.s1_trim"};
}

WidthSearch::WidthSearch(const Settings& base, const Testbed& testbed, const Job& job)
    : m_base(designAt(withoutDrawing(base), {{"datapath.integer", {}}}, {"true"})),
      m_judge(referenceFor(m_base), testbed, job)
{
    for (size_t knob = 0; knob < m_widest.size(); ++knob)
        m_widest[knob] = std::stoi(rowOf(knob).get(m_base));
}

DesignPoint WidthSearch::widest()
{
    const DesignPoint& start = measured(m_widest);
    if (start.refusal)
        throw Error(*start.refusal);
    return start;
}

DesignPoint WidthSearch::narrowest(double least, const Job& job)
{
    constexpr int mostTrim = 3;
    constexpr int largestStep = 4;
    constexpr int steps = mostTrim + 1 + 3;
    m_least = least;
    if (const double agreement = widest().agreement; !holds(m_widest))
        throw Error(Text("The present widths give an agreement of only %1. Start from wider ones.")
                        .arg(roundedTo(agreement, 6)));

    Values best = m_widest;
    for (int trim = 0; trim <= mostTrim; ++trim) {
        job.report(trim, steps);
        const Values found = narrowestStores(trim);
        const auto standing = [&](const Values& values) {
            return std::pair(values[C1] + values[Prototype], -measured(values).agreement);
        };
        if (holds(found) && standing(found) < standing(best))
            best = found;
    }

    // In turns, so that the widths share what error is left.
    for (int bits = largestStep, done = mostTrim + 1; bits > 0; bits /= 2) {
        job.report(done++, steps);
        while (takeFromEach(best, bits)) {
        }
    }
    job.report(steps, steps);
    return measured(best);
}

const DesignPoint& WidthSearch::measured(const Values& values)
{
    if (const auto known = m_measured.find(values); known != m_measured.end())
        return known->second;
    DesignPoint point{{}, m_base};
    for (size_t knob = 0; knob < values.size(); ++knob)
        rowOf(knob).set(point.settings, point.values.emplace_back(std::to_string(values[knob])));
    m_judge.measure(point);
    return m_measured[values] = std::move(point);
}

/// The first width, from below, at which C1 and the prototypes hold.
WidthSearch::Values WidthSearch::narrowestStores(int trim)
{
    Values values = m_widest;
    values[Trim] = trim;
    for (int bits = int(std::max(rowOf(C1).range.least, rowOf(Prototype).range.least));
         bits <= std::max(m_widest[C1], m_widest[Prototype]); ++bits) {
        values[C1] = std::min(bits, m_widest[C1]);
        values[Prototype] = std::min(bits, m_widest[Prototype]);
        if (holds(values))
            break;
    }
    return values;
}

bool WidthSearch::takeFromEach(Values& values, int bits)
{
    const Values before = values;
    for (const Knob knob : {Prototype, C1, FirstPass, Coefficient, S1, Pixel}) {
        Values trial = values;
        trial[knob] -= bits;
        if (trial[knob] >= rowOf(knob).range.least && holds(trial))
            values = trial;
    }
    return values != before;
}

} // namespace hmax
