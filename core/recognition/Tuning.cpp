#include "core/recognition/Tuning.h"

#include "core/analysis/Statistics.h"
#include "core/base/Stopwatch.h"
#include "core/base/Thinning.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Validation.h"
#include "core/recognition/CmaEs.h"

#include <charconv>
#include <cmath>
#include <set>
#include <utility>

namespace hmax {
namespace {

/// Unknown unless the whole text is one number.
double numberIn(std::string_view text)
{
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    return failure == std::errc() && end == text.data() + text.size() ? value : unknown;
}

int usualTraining(const LabelledImages& data, bool countsClips)
{
    size_t least = SIZE_MAX;
    for (int label = 0; label < int(data.classes.size()); ++label) {
        std::set<int> items;
        for (const int image : data.imagesOf(label))
            items.insert(countsClips ? data.images->takeOf(image) : image);
        least = std::min(least, items.size());
    }
    return least > 30 ? 15 : std::max(1, int(least / 3));
}

class Tuner {
public:
    Tuner(const LabelledImages& pool, const Protocol& protocol, Tuning& tuning, const std::vector<Candidate>& known,
          const std::function<void(const Tuning&)>& show, const StoreOpener& openStore, const Job& job)
        : m_pool(pool), m_splits(drawSplits(pool, protocol, tuning.request.start.seed)), m_tuning(tuning),
          m_request(tuning.request), m_show(show), m_openStore(openStore), m_job(job), m_quiet{job.cancelled, {}}
    {
        for (const Candidate& candidate : known)
            m_known[candidate.values] = candidate;
    }

    std::vector<double> scoresOf(const std::vector<SearchPoint>& points)
    {
        std::vector<std::vector<double>> generation;
        std::vector<Candidate> fresh;
        for (const SearchPoint& point : points) {
            std::vector<double>& values = generation.emplace_back();
            for (size_t i = 0; i < point.size(); ++i)
                values.push_back(m_request.ranges[i].valueAt(point[i]));
            if (!m_known.contains(values) && std::ranges::count(fresh, values, &Candidate::values) == 0)
                fresh.push_back({values});
        }
        measure(fresh);

        std::vector<double> scores;
        scores.reserve(generation.size());
        for (const std::vector<double>& values : generation)
            scores.push_back(enter(m_known.at(values)));
        m_job.report(int(m_tuning.candidates.size()), m_request.budget);
        if (!fresh.empty() && m_show)
            m_show(m_tuning);
        return scores;
    }

    const std::optional<Text>& firstRefusal() const { return m_firstRefusal; }

private:
    /// Returns its score. Among those that are too slow, the faster leads.
    double enter(const Candidate& candidate)
    {
        std::vector<Candidate>& all = m_tuning.candidates;
        if (candidate.accuracy > (m_tuning.best < 0 ? -1 : all[m_tuning.best].accuracy))
            m_tuning.best = int(all.size());
        all.push_back(candidate);
        if (!std::isnan(candidate.accuracy))
            return candidate.accuracy;
        return std::isnan(candidate.milliseconds) ? -1e6 : -candidate.milliseconds;
    }

    /// Candidates go through each image together, and so share the layers in which they do not differ.
    void measure(std::vector<Candidate>& fresh)
    {
        constexpr size_t mostValuesAtOnce = 250'000'000;
        std::vector<Candidate*> group;
        size_t values = 0;
        for (Candidate& candidate : fresh) {
            const size_t own = m_pool.labels.size() * featuresIfWorthTesting(candidate);
            if (own == 0)
                continue;
            if (values + own > mostValuesAtOnce) {
                evaluateTogether(std::exchange(group, {}));
                values = 0;
            }
            group.push_back(&candidate);
            values += own;
        }
        evaluateTogether(group);
        for (const Candidate& candidate : fresh)
            m_known[candidate.values] = candidate;
    }

    /// 0 if it is refused or too slow.
    size_t featuresIfWorthTesting(Candidate& candidate)
    {
        try {
            const Settings settings = m_request.settingsOf(candidate);
            validate(settings);
            if (m_request.mostMilliseconds > 0)
                candidate.milliseconds = millisecondsOf(settings);
            const std::vector<Shape> shapes = outlines(settings);
            size_t features = 0;
            for (const int pool : settings.layersWith<GlobalPoolSettings>())
                features += shapes[pool].planes;
            return candidate.milliseconds > m_request.mostMilliseconds ? 0 : features;
        } catch (const Error& refusal) {
            m_firstRefusal = m_firstRefusal.value_or(refusal.text());
            return 0;
        }
    }

    double millisecondsOf(const Settings& settings) const
    {
        const LearningSource learning{subsetOf(m_pool.images, m_splits[0].dictionaryImages)};
        const Network network = Learner().network(settings, learning, {}, m_quiet);
        std::vector<double> times;
        for (const int image : thinned(m_splits[0].train, 9)) {
            const Frame frame{m_pool.images->load(image)};
            const Stopwatch watch;
            runOnce(frame, network, {}, m_quiet);
            times.push_back(watch.milliseconds());
        }
        return median(times);
    }

    void evaluateTogether(const std::vector<Candidate*>& group)
    {
        if (group.empty())
            return;
        std::vector<Variant> variants;
        variants.reserve(group.size());
        for (const Candidate* candidate : group)
            variants.push_back({m_request.settingsOf(*candidate)});
        try {
            const std::vector<Evaluation> found = evaluate(m_pool, m_splits, variants, {}, m_openStore, m_quiet);
            for (size_t i = 0; i < group.size(); ++i)
                group[i]->accuracy = found[i].accuracies.front();
        } catch (const Error& refusal) {
            m_firstRefusal = m_firstRefusal.value_or(refusal.text());
            for (size_t i = 0; i < group.size() && group.size() > 1; ++i) // The others may be sound.
                evaluateTogether({group[i]});
        }
    }

    const LabelledImages& m_pool;
    Splits m_splits;
    Tuning& m_tuning;
    const TuningRequest& m_request;
    const std::function<void(const Tuning&)>& m_show;
    const StoreOpener& m_openStore;
    const Job& m_job;
    Job m_quiet;
    std::map<std::vector<double>, Candidate> m_known;
    std::optional<Text> m_firstRefusal;
};

} // namespace

TunedRange TunedRange::parse(const Settings& settings, const std::string& text)
{
    const size_t equals = text.find('=');
    const size_t colon = text.find(':', equals);
    const Text misread = Text("“%1” is not of the form KEY=LOW:HIGH, with LOW below HIGH.").arg(text);
    require(colon != std::string::npos, misread);
    const Parameter& row = parameter(settings, text.substr(0, equals));
    TunedRange range{.key = row.key,
                     .low = numberIn(std::string_view(text).substr(equals + 1, colon - equals - 1)),
                     .high = numberIn(std::string_view(text).substr(colon + 1)),
                     .whole = row.kind != Parameter::Kind::Real};
    require(range.low < range.high, misread);
    const bool isNumber = !std::isnan(numberIn(row.get(settings))) && row.kind != Parameter::Kind::Choice;
    const bool decides = row.phase >= Phase::Input && row.phase <= Phase::Classifier && row.key != "seed";
    require(
        isNumber && decides && row.applies(settings),
        Text("%1 cannot be tuned. It must be one number that has an effect on the accuracy under the other settings.")
            .arg(row.key));
    Settings trial = settings;
    row.set(trial, numberText(range.low));
    row.set(trial, numberText(range.high));
    return range;
}

double TunedRange::valueAt(double share) const
{
    const double margin = whole ? 0.5 : 0; // So that the ends are as likely as the other whole numbers.
    const double value =
        isLogarithmic() ? low * std::pow(high / low, share) : std::lerp(low - margin, high + margin, share);
    return std::clamp(whole ? std::round(value) : roundedTo(value, 4), low, high);
}

double TunedRange::shareOf(double value) const
{
    const double margin = whole ? 0.5 : 0;
    value = std::clamp(value, low, high);
    return isLogarithmic() ? std::log(value / low) / std::log(high / low)
                           : (value - low + margin) / (high - low + 2 * margin);
}

Settings TuningRequest::settingsOf(const Candidate& candidate) const
{
    Settings settings = start;
    for (size_t i = 0; i < ranges.size(); ++i)
        parameter(settings, ranges[i].key).set(settings, numberText(candidate.values[i]));
    return settings;
}

Tuning tune(const LabelledImages& data, TuningRequest request, const std::vector<Candidate>& known,
            const std::function<void(const Tuning&)>& show, const StoreOpener& openStore, const Job& job)
{
    constexpr int mostTested = 50;
    data.requireEach(3);
    SearchPoint start;
    for (const TunedRange& range : request.ranges) {
        require(std::ranges::count(request.ranges, range.key, &TunedRange::key) == 1,
                Text("%1 is given more than one range.").arg(range.key));
        start.push_back(range.shareOf(numberIn(parameter(request.start, range.key).get(request.start))));
    }
    require(!start.empty(), Text("Name a setting to tune, as in s1.gamma=0.1:1."));
    const bool clips = request.start.seesMotion();
    const int train = request.train = request.train > 0 ? request.train : usualTraining(data, clips);
    const Splits outer = drawSplits(data, {2 * train, mostTested, 1, clips}, request.start.seed);
    const LabelledImages pool = data.part(outer.front().train);

    Tuning tuning{request};
    Tuner tuner(pool, {train, train, 1, clips}, tuning, known, show, openStore, job);
    searchByCmaEs(start, request.budget, request.start.seed,
                  [&](const std::vector<SearchPoint>& points) { return tuner.scoresOf(points); });
    if (tuning.best < 0)
        throw Error(Text("No candidate could be used. %1")
                        .arg(tuner.firstRefusal().value_or(Text("Each was too slow, or its settings were refused."))));
    for (const Settings& settings : {request.start, request.settingsOf(tuning.candidates[tuning.best])}) {
        const Variant variant{settings};
        tuning.onTest.push_back(evaluate(data, outer, {&variant, 1}, {}, openStore, job).front());
    }
    return tuning;
}

} // namespace hmax
