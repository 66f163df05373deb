#include "core/hardware/DesignSpace.h"

#include "core/analysis/Statistics.h"
#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Design.h"
#include "core/hardware/Timing.h"
#include "core/network/Parameter.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

namespace hmax {
namespace {

constexpr size_t mostDesigns = 1024;

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> usualValues{
    {{"datapath.c1_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.prototype_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.s1_bits", "3,4,5,6,8,10,12,16"},
     {"datapath.pixel_bits", "2:8"},
     {"datapath.coefficient_bits", "2,3,4,5,6,8,12,16"},
     {"datapath.first_pass_bits", "6,8,10,12,14,16,20,23"},
     {"datapath.c2_bits", "20:27"},
     {"datapath.s1_trim", "0:3"},
     {"s1.rank", "1:6"},
     {"c1.levels", "2,3,4,7,15,31,63"},
     {"s2.prototypes_per_size", "10,20,40,80,160,320"}}};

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

} // namespace

std::vector<std::string_view> usualSweepKeys()
{
    std::vector<std::string_view> keys(usualValues.size());
    std::ranges::transform(usualValues, keys.begin(), [](const auto& usual) { return usual.first; });
    return keys;
}

SweepAxis SweepAxis::parse(const Settings& settings, std::string_view text)
{
    const size_t equals = text.find('=');
    Settings trial = settings;
    const Parameter& row = parameter(trial, text.substr(0, equals));
    SweepAxis axis{std::string(row.key), {}};
    for (const auto& [key, values] : usualValues)
        axis.values = key == row.key ? expanded(values) : axis.values;
    if (equals != std::string_view::npos)
        axis.values = expanded(text.substr(equals + 1));
    if (axis.values.empty())
        throw UsageError(Text("“%1” gives no values to sweep. Write KEY=4,6,8 or KEY=FIRST:LAST:STEP.").arg(text));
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
    return !std::isnan(point.quality()) && std::ranges::none_of(points, [&](const DesignPoint& other) {
        return other.costs[index] <= point.costs[index] && other.quality() >= point.quality() &&
               (other.costs[index] < point.costs[index] || other.quality() > point.quality());
    });
}

Settings designAt(Settings base, const std::vector<SweepAxis>& axes, const std::vector<std::string>& values)
{
    requireHardware(base);
    FilterMethod& method = base.first<FilterSettings>().method;
    for (size_t a = 0; a < axes.size(); ++a) {
        if (axes[a].key.ends_with(".rank"))
            method = FilterMethod::Svd;
        if (axes[a].key.starts_with("datapath.")) {
            base.datapath.integer = true;
            method = method == FilterMethod::Svd ? FilterMethod::Svd : FilterMethod::Separable;
        }
    }
    for (size_t a = 0; a < axes.size(); ++a)
        parameter(base, axes[a].key).set(base, values[a]);
    return base;
}

Settings referenceFor(Settings settings, const std::vector<SweepAxis>& axes)
{
    settings.datapath.integer = false;
    settings.first<PoolSettings>().levels = 0;
    settings.first<GlobalPoolSettings>().levels = 0;
    if (std::ranges::any_of(
            axes, [](const SweepAxis& axis) { return axis.key.ends_with(".rank") || axis.key.ends_with(".method"); }))
        settings.first<FilterSettings>().method = FilterMethod::Exact;
    return settings;
}

Evaluation accuracyOf(const Settings& settings, const LabelledImages& data, const Splits& splits,
                      const Testbed& testbed, const Job& job)
{
    const Variant variant{settings};
    return evaluate(data, splits, {&variant, 1}, testbed.learning.model, testbed.openStore, job).front();
}

DesignJudge::DesignJudge(const Settings& reference, const Testbed& testbed, const Job& job)
    : m_testbed(testbed), m_frames(testbed.frames), m_job{job.cancelled, {}}
{
    if (m_frames.size() == 1)
        m_frames.push_back({testbed.baselineImages->load(1)});
    m_expected = responsesOf(reference);
}

DesignJudge::Responses DesignJudge::responsesOf(const Settings& settings)
{
    // Every design needs a baseline of its own, so it is a small one.
    constexpr BaselineOptions options{.mostImages = 20, .withMaps = false};
    const ImageSet& photographs = *m_testbed.baselineImages;
    const Network network = m_learner.network(settings, m_testbed.learning, {}, m_job);
    const Baseline baseline =
        measureBaseline(atScaleOf(network, photographs, *m_frames[0].picture), photographs, options, m_job);
    Responses responses;
    responses.raw.resize(m_frames.size());
    responses.standardised.resize(m_frames.size());
    parallelFor(int(m_frames.size()), m_job, [&](int i) {
        const Result result = naming(m_frames[i].name, [&] { return runOnce(m_frames[i], network, {}, m_job); });
        responses.raw[i] = result.features();
        responses.standardised[i] = standardisedFeatures(result, baseline);
    });
    return responses;
}

void DesignJudge::measure(DesignPoint& point)
{
    try {
        const Design design(point.settings, m_testbed.learning.model.get());
        const Responses found = responsesOf(point.settings);
        point.costs = {double(design.memory.total()), std::round(design.resources.total().luts),
                       simulate(design).periodCycles};
        point.exceedsDevice = design.exceedsDevice();
        if (found.raw[0].size() != m_expected.raw[0].size()) {
            if (m_testbed.classes)
                return;
            throw Error(Text("Its C2 has other units than the reference's, so only their accuracies can be compared."));
        }
        const auto agreement = [&](size_t ofReference, size_t ofDesign) {
            const double value = correlation(m_expected.standardised[ofReference], found.standardised[ofDesign]);
            return std::isnan(value) ? 0 : value; // A design whose C2 no longer varies agrees with nothing.
        };
        std::vector<double> same;
        std::vector<double> unrelated;
        PairedSums errors;
        for (size_t i = 0; i < m_testbed.frames.size(); ++i) {
            same.push_back(agreement(i, i));
            errors.add(m_expected.raw[i], found.raw[i]);
            for (size_t step = 1; step < std::min<size_t>(m_frames.size(), 16); ++step)
                unrelated.push_back(agreement(i, (i + step) % m_frames.size()));
        }
        point.agreement = mean(same);
        point.unrelated = mean(unrelated);
        point.rmsError = errors.rmsError();
    } catch (const Error& refusal) {
        point.refusal = refusal.text();
    }
}

DesignSpace sweepDesigns(const Settings& base, std::vector<SweepAxis> axes, const Testbed& testbed, const Job& job)
{
    DesignSpace space{std::move(axes), {}, int(testbed.frames.size())};
    const std::vector<std::string> seconds = space.axes.size() > 1 ? space.axes[1].values : std::vector<std::string>(1);
    if (space.axes[0].values.size() * seconds.size() > mostDesigns)
        throw UsageError(Text("A sweep takes up to %1 designs.").arg(mostDesigns));
    for (const std::string& first : space.axes[0].values) {
        for (const std::string& second : seconds) {
            std::vector<std::string> values{first, second};
            values.resize(space.axes.size());
            DesignPoint& point = space.points.emplace_back();
            point.values = values;
            point.settings = designAt(withoutDrawing(base), space.axes, values);
            if (testbed.learning.model)
                checkChangeable(*testbed.learning.model, base, point.settings);
        }
    }

    Settings reference = referenceFor(space.points[0].settings, space.axes);
    for (const SweepAxis& axis : space.axes) {
        if (!axis.key.starts_with("datapath."))
            parameter(base, axis.key).set(reference, parameter(base, axis.key).get(referenceFor(base, space.axes)));
    }
    DesignJudge judge(reference, testbed, job);
    Splits splits;
    const auto accuracyFor = [&](const Settings& settings) {
        return mean(accuracyOf(settings, *testbed.classes, splits, testbed, {job.cancelled, {}}).accuracies);
    };
    if (testbed.classes) {
        splits = drawSplits(*testbed.classes, usualProtocol(*testbed.classes), base.seed);
        space.classes = int(testbed.classes->classes.size());
        space.referenceAccuracy = accuracyFor(reference);
    }
    int done = 0;
    for (DesignPoint& point : space.points) {
        judge.measure(point);
        if (testbed.classes && !point.refusal)
            point.accuracy = accuracyFor(point.settings);
        job.report(++done, int(space.points.size()));
    }
    return space;
}

} // namespace hmax
