#include "core/hardware/Narrowest.h"

#include "core/network/Parameter.h"

#include <map>

namespace hmax {
namespace {

enum Knob { C1, Prototype, S1, FirstPass, Coefficient, Pixel, Trim };
using Values = std::array<int, Trim + 1>;

constexpr int mostTrim = 3;

class WidthSearch {
public:
    WidthSearch(const Settings& base, const Testbed& testbed, double least, const Job& job)
        : m_base(designAt(withoutDrawing(base), {{"datapath.integer", {}}}, {"true"})),
          m_judge(referenceFor(m_base), testbed, job), m_least(least), m_job(job)
    {
        for (size_t knob = 0; knob < m_values.size(); ++knob)
            m_values[knob] = std::stoi(rowOf(knob).get(m_base));
    }

    DesignPoint run()
    {
        if (const DesignPoint& start = measured(m_values); start.refusal)
            throw Error(*start.refusal);
        if (!holds(m_values))
            throw Error(Text("The present widths give an agreement of only %1. Start from wider ones.")
                            .arg(roundedTo(measured(m_values).agreement, 6)));

        Values best = m_values;
        for (int trim = 0; trim <= mostTrim; ++trim) {
            m_job.report(trim, steps);
            const Values found = narrowestStores(trim);
            const auto standing = [&](const Values& values) {
                return std::pair(values[C1] + values[Prototype], -measured(values).agreement);
            };
            if (holds(found) && standing(found) < standing(best))
                best = found;
        }
        m_values = best;

        // In turns, so that the widths share what error is left.
        for (int bits = largestStep, done = mostTrim + 1; bits > 0; bits /= 2) {
            m_job.report(done++, steps);
            while (takeFromEach(bits)) {
            }
        }
        m_job.report(steps, steps);
        return measured(m_values);
    }

private:
    static constexpr int largestStep = 4;
    static constexpr int steps = mostTrim + 1 + 3;

    static const Parameter& rowOf(size_t knob) { return parameter(Settings(), narrowedKeys()[knob]); }

    const DesignPoint& measured(const Values& values)
    {
        if (const auto known = m_measured.find(values); known != m_measured.end())
            return known->second;
        DesignPoint point{{}, m_base};
        for (size_t knob = 0; knob < values.size(); ++knob)
            rowOf(knob).set(point.settings, point.values.emplace_back(std::to_string(values[knob])));
        m_judge.measure(point);
        return m_measured[values] = std::move(point);
    }

    bool holds(const Values& values) { return measured(values).agreement >= m_least; }

    /// The first width, from below, at which C1 and the prototypes hold.
    Values narrowestStores(int trim)
    {
        Values values = m_values;
        values[Trim] = trim;
        for (int bits = int(std::max(rowOf(C1).range.least, rowOf(Prototype).range.least));
             bits <= std::max(m_values[C1], m_values[Prototype]); ++bits) {
            values[C1] = std::min(bits, m_values[C1]);
            values[Prototype] = std::min(bits, m_values[Prototype]);
            if (holds(values))
                break;
        }
        return values;
    }

    bool takeFromEach(int bits)
    {
        const Values before = m_values;
        for (const Knob knob : {Prototype, C1, FirstPass, Coefficient, S1, Pixel}) {
            Values trial = m_values;
            if ((trial[knob] -= bits) >= rowOf(knob).range.least && holds(trial))
                m_values = trial;
        }
        return m_values != before;
    }

    Settings m_base;
    DesignJudge m_judge;
    double m_least;
    const Job& m_job;
    Values m_values{};
    std::map<Values, DesignPoint> m_measured;
};

} // namespace

std::vector<std::string_view> narrowedKeys()
{
    return {"datapath.c1_bits",          "datapath.prototype_bits", "datapath.s1_bits", "datapath.first_pass_bits",
            "datapath.coefficient_bits", "datapath.pixel_bits",     "datapath.s1_trim"};
}

DesignPoint narrowestDesign(const Settings& base, const Testbed& testbed, double least, const Job& job)
{
    return WidthSearch(base, testbed, least, job).run();
}

} // namespace hmax
