#include "core/hardware/DesignSpace.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/hardware/Design.h"
#include "core/hardware/Timing.h"
#include "core/settings/Parameter.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

namespace hmax {
namespace {

constexpr size_t mostDesigns = 1024;

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> usualValues{
    {{"datapath.c1_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.prototype_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.s1_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.pixel_bits", "2:8"},
     {"datapath.coefficient_bits", "2,3,4,5,6,8,12,16"},
     {"datapath.first_pass_bits", "6,8,10,12,14,16,20,23"},
     {"datapath.c2_bits", "20:27"},
     {"datapath.s1_trim", "0:3"},
     {"s1.rank", "1:6"},
     {"c1.levels", "2,3,4,7,15,31,63"}}};

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream{std::string(text)};
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

std::vector<std::string> expanded(std::string_view values)
{
    const std::vector<std::string> parts = split(values, ':');
    if (parts.size() < 2)
        return split(values, ',');
    std::array<double, 3> range{unknown, unknown, 1};
    for (size_t i = 0; i < std::min(parts.size(), range.size()); ++i)
        std::from_chars(parts[i].data(), parts[i].data() + parts[i].size(), range[i]);
    const double steps = (range[1] - range[0]) / range[2];
    std::vector<std::string> list;
    for (int i = 0; steps < mostDesigns && i <= steps + 1e-9; ++i)
        list.push_back(numberText(std::round((range[0] + i * range[2]) * 1e9) / 1e9));
    return list;
}

/// The summed squares of the known values about their mean.
double spreadOf(std::span<const float> values)
{
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            count += 1;
            sum += value;
            squares += value * value;
        }
    }
    return squares - sum * sum / count;
}

} // namespace

std::vector<std::string_view> usualSweepKeys()
{
    std::vector<std::string_view> keys(usualValues.size());
    std::ranges::transform(usualValues, keys.begin(), [](const auto& usual) { return usual.first; });
    return keys;
}

SweepAxis SweepAxis::parse(std::string_view text)
{
    const size_t equals = text.find('=');
    const Parameter& row = parameter(text.substr(0, equals));
    SweepAxis axis{std::string(row.key), {}};
    for (const auto& [key, values] : usualValues)
        axis.values = key == row.key ? expanded(values) : axis.values;
    if (equals != std::string_view::npos)
        axis.values = expanded(text.substr(equals + 1));
    if (axis.values.empty())
        throw UsageError(Text("“%1” gives no values to sweep. Write KEY=4,6,8 or KEY=FIRST:LAST:STEP.").arg(text));
    Settings trial;
    for (const std::string& value : axis.values)
        row.set(trial, value);
    return axis;
}

Cost DesignSpace::telling() const
{
    for (const Cost cost : {Cost::Memory, Cost::Logic, Cost::Period}) {
        double least = INFINITY;
        double most = 0;
        for (const DesignPoint& point : points) {
            if (!point.refusal) {
                least = std::min(least, point.costs[size_t(cost)]);
                most = std::max(most, point.costs[size_t(cost)]);
            }
        }
        if (most > 1.02 * least)
            return cost;
    }
    return Cost::Memory;
}

bool DesignSpace::onFront(const DesignPoint& point, Cost cost) const
{
    const auto index = size_t(cost);
    return !std::isnan(point.correlation) && std::ranges::none_of(points, [&](const DesignPoint& other) {
        return other.costs[index] <= point.costs[index] && other.correlation >= point.correlation &&
               (other.costs[index] < point.costs[index] || other.correlation > point.correlation);
    });
}

Settings designAt(Settings base, const std::vector<SweepAxis>& axes, const std::vector<std::string>& values)
{
    for (size_t a = 0; a < axes.size(); ++a) {
        if (axes[a].key == "s1.rank")
            base.s1.method = S1Method::Svd;
        if (axes[a].key.starts_with("datapath.")) {
            base.datapath.integer = true;
            base.s1.method = base.s1.method == S1Method::Svd ? S1Method::Svd : S1Method::Separable;
        }
    }
    for (size_t a = 0; a < axes.size(); ++a)
        parameter(axes[a].key).set(base, values[a]);
    return base;
}

Settings referenceFor(Settings settings, const std::vector<SweepAxis>& axes)
{
    settings.datapath.integer = false;
    settings.c1.levels = 0;
    settings.c2.levels = 0;
    if (std::ranges::any_of(axes,
                            [](const SweepAxis& axis) { return axis.key == "s1.rank" || axis.key == "s1.method"; }))
        settings.s1.method = S1Method::Exact;
    return settings;
}

DesignJudge::DesignJudge(const Settings& reference, const Knowledge& knowledge, std::span<const Frame> frames,
                         const Job& job)
    : m_knowledge(knowledge), m_frames(frames), m_job{job.cancelled, {}}
{
    addC2(m_learner.network(reference, knowledge, {}, m_job), frames.size(), m_expected);
}

void DesignJudge::addC2(const Network& network, size_t end, std::vector<float>& values) const
{
    const size_t width = network.featureCount();
    const size_t first = values.size() / width;
    values.resize(end * width);
    parallelFor(int(end - first), m_job, [&](int i) {
        std::ranges::copy(*runOnce(m_frames[first + i], network, Stage::C2, m_job).c2, &values[(first + i) * width]);
    });
}

void DesignJudge::measure(DesignPoint& point, double enough)
{
    try {
        const Network network = m_learner.network(point.settings, m_knowledge, {}, m_job);
        const Design design(point.settings, m_knowledge.model.get());
        if (network.featureCount() * m_frames.size() != m_expected.size())
            throw Error(Text("Its C2 has other units than the reference's, so the two cannot be compared."));
        std::vector<float> values;
        for (size_t end = enough > 0 ? threadCount() : m_frames.size(); values.size() < m_expected.size(); end *= 2) {
            addC2(network, std::min(end, m_frames.size()), values);
            const auto expected = std::span(m_expected).first(values.size());
            Agreement agreement;
            agreement.add(expected, values);
            point.correlation = agreement.correlation();
            point.rmsError = agreement.rmsError();
            // 1 - r^2 is the share of the spread that a line leaves unexplained, and more frames only add to what it
            // leaves.
            const double atMost =
                std::sqrt(1 - (1 - std::pow(point.correlation, 2)) * spreadOf(expected) / spreadOf(m_expected));
            if (values.size() < m_expected.size() && atMost < enough) {
                point.correlation = atMost;
                break;
            }
        }
        point.costs = {double(design.memory.total()), double(design.adderBits), simulate(design).periodCycles};
        point.exceedsDevice = design.exceedsDevice();
    } catch (const Error& refusal) {
        point.refusal = refusal.text();
    }
}

DesignSpace sweepDesigns(const Settings& base, const Knowledge& knowledge, std::vector<SweepAxis> axes,
                         std::span<const Frame> frames, const Job& job)
{
    DesignSpace space{std::move(axes), {}, int(frames.size())};
    const std::vector<std::string> seconds = space.axes.size() > 1 ? space.axes[1].values : std::vector<std::string>(1);
    if (space.axes[0].values.size() * seconds.size() > mostDesigns)
        throw UsageError(Text("A sweep takes up to %1 designs.").arg(mostDesigns));
    for (const std::string& first : space.axes[0].values) {
        for (const std::string& second : seconds) {
            std::vector<std::string> values{first, second};
            values.resize(space.axes.size());
            space.points.push_back({values, designAt(withoutStimulus(base), space.axes, values)});
        }
    }

    Settings reference = referenceFor(space.points[0].settings, space.axes);
    for (const SweepAxis& axis : space.axes) {
        if (!axis.key.starts_with("datapath."))
            parameter(axis.key).set(reference, parameter(axis.key).get(referenceFor(base, space.axes)));
    }
    DesignJudge judge(reference, knowledge, frames, job);
    int done = 0;
    for (DesignPoint& point : space.points) {
        judge.measure(point);
        job.report(++done, int(space.points.size()));
    }
    return space;
}

} // namespace hmax
