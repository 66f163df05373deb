#include "core/recognition/Experiment.h"

#include "core/analysis/Statistics.h"
#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "core/base/Thinning.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Sources.h"
#include "core/recognition/VariantFeatures.h"
#include "core/settings/Parameter.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace hmax {
namespace {

using SourcesOfImages = std::vector<std::vector<int>>;

/// Only the dictionary: a model's calibration may have seen the test images.
std::shared_ptr<const Model> dictionaryOf(const Model& model)
{
    return std::make_shared<const Model>(
        Model{.dictionary = model.dictionary, .settings = model.settings, .title = model.title});
}

SourcesOfImages sourcesAmong(size_t images, const std::vector<int>& cutFrom)
{
    SourcesOfImages sources(images);
    for (int source = 0; source < int(cutFrom.size()); ++source)
        sources[cutFrom[source]].push_back(source);
    return sources;
}

std::vector<int> labelsOf(const LabelledImages& data, std::span<const int> images)
{
    std::vector<int> labels(images.size());
    std::ranges::transform(images, labels.begin(), [&](int image) { return data.labels[image]; });
    return labels;
}

std::set<int> takesOf(const LabelledImages& data, std::span<const int> images)
{
    std::set<int> takes;
    for (const int image : images)
        takes.insert(data.images->takeOf(image));
    return takes;
}

/// Takes the dictionary's sources, and the rest of their takes, out of the test images. Returns how many those were.
int stopTestingSources(std::vector<Split>& splits, const LabelledImages& data, const SourcesOfImages& sources,
                       const Model& model)
{
    std::set<int> seenTakes;
    for (int image = 0; image < int(sources.size()); ++image) {
        if (!sources[image].empty())
            seenTakes.insert(data.images->takeOf(image));
    }
    std::set<int> leftOut;
    for (Split& split : splits) {
        const auto isSeen = [&](int image) { return seenTakes.contains(data.images->takeOf(image)); };
        std::ranges::copy_if(split.test, std::inserter(leftOut, leftOut.end()), isSeen);
        std::erase_if(split.test, isSeen);
        const std::vector<int> tested = labelsOf(data, split.test);
        for (int label = 0; label < int(data.classes.size()); ++label) {
            if (std::ranges::count(tested, label) == 0)
                throw Error(Text("The dictionary in %1 was cut from the test images of “%2”, so none is left to "
                                 "measure accuracy on.")
                                .arg(model.title)
                                .arg(data.classes[label]));
        }
    }
    return int(leftOut.size());
}

bool sharePlaces(const Variant& a, const Variant& b)
{
    DictionarySettings dictionary = b.settings.dictionary;
    dictionary.prototypesPerSize = a.settings.dictionary.prototypesPerSize; // The larger begins with the smaller.
    return dictionary == a.settings.dictionary;
}

/// Variants with the same key can take their distances from the one with the most prototypes.
std::string sharingKey(Settings settings, bool retrained)
{
    if (settings.s2.pca == Pca::Off && !settings.s2.whitening)
        settings.dictionary.prototypesPerSize = 1;
    return stageKey(settings, Stage::Stimulus, Stage::S2) + (retrained ? "" : "kept");
}

/// Some of the splits, with one dictionary for each variant.
class Round {
public:
    Round(const LabelledImages& data, std::span<const Split> splits, std::vector<Variant> variants,
          LearningSource learning, const SourcesOfImages& sources, const StoreOpener& openStore, const Job& job)
        : m_data(data), m_variants(std::move(variants)), m_learning(std::move(learning)), m_sources(sources), m_job(job)
    {
        std::set<int> used;
        for (const Split& split : splits) {
            used.insert(split.train.begin(), split.train.end());
            used.insert(split.test.begin(), split.test.end());
        }
        m_measured.assign(used.begin(), used.end());
        for (const Variant& variant : m_variants) {
            m_trainingNetworks.push_back(networkFor(withoutStimulus(variant.settings), variant.retrained));
            m_testNetworks.push_back(networkFor(variant.settings, variant.retrained));
        }
        m_distances = measureDistances(*data.images, m_measured, m_networks, openStore, job);
    }

    /// Adds a split to each variant's evaluation.
    void test(const Split& split, std::vector<Evaluation>& evaluations, const std::function<void()>& variantDone) const
    {
        const Job quiet{m_job.cancelled, {}};
        Classifier first;
        for (size_t v = 0; v < m_variants.size(); ++v) {
            const Settings& settings = m_variants[v].settings;
            const VariantFeatures training = featuresOf(v, m_trainingNetworks[v]);
            std::shared_ptr<const DistanceCalibration> calibration;
            if (settings.c2.levels > 0)
                calibration = training.calibratedOn(split.train, std::vector<std::string>(split.train.size()));
            const Classifier classifier =
                m_variants[v].retrained
                    ? trainClassifier(training.of(split.train, calibration.get(), m_job), labelsOf(m_data, split.train),
                                      m_data.classes, settings.classifier, quiet)
                    : first;
            score(split.test, featuresOf(v, m_testNetworks[v]), calibration.get(), classifier, evaluations[v]);
            if (v == 0)
                first = classifier;
            variantDone();
        }
    }

private:
    /// Its index among the networks, which it joins if none of them gives the same distances.
    size_t networkFor(Settings settings, bool retrained)
    {
        const std::string key = sharingKey(settings, retrained);
        if (const auto known = std::ranges::find(m_keys, key); known != m_keys.end())
            return known - m_keys.begin();
        const std::string learntKey = sharingKey(withoutStimulus(settings), retrained);
        settings.c2 = {};
        for (const Variant& other : m_variants) {
            int& count = settings.dictionary.prototypesPerSize;
            if (sharingKey(withoutStimulus(other.settings), other.retrained) == learntKey)
                count = std::max(count, other.settings.dictionary.prototypesPerSize);
        }
        const LearningSource learning =
            retrained ? m_learning : LearningSource{m_learning.images, dictionaryOf(m_networks.front().model())};
        m_keys.push_back(key);
        m_networks.push_back(m_learner.network(settings, learning, {}, m_job));
        return m_networks.size() - 1;
    }

    VariantFeatures featuresOf(size_t variant, size_t network) const
    {
        const Settings& settings = m_variants[variant].settings;
        const auto count = m_learning.model ? std::nullopt : std::optional(settings.dictionary.prototypesPerSize);
        return {*m_networks[network].dictionary, m_distances[network], m_measured, m_sources, settings.c2, count};
    }

    void score(std::span<const int> images, const VariantFeatures& features, const DistanceCalibration* calibration,
               const Classifier& classifier, Evaluation& evaluation) const
    {
        constexpr size_t batch = 480;
        const size_t classCount = m_data.classes.size();
        std::vector<double> tested(classCount);
        for (const int label : labelsOf(m_data, images))
            tested[label] += 1;
        std::vector<double> percents(classCount);
        for (size_t first = 0; first < images.size(); first += batch) {
            const auto some = images.subspan(first, std::min(batch, images.size() - first));
            const std::vector<double> scores = classifier.scores(features.of(some, calibration, m_job));
            for (size_t i = 0; i < some.size(); ++i) {
                const int truth = m_data.labels[some[i]];
                const int predicted = bestClass(std::span(scores).subspan(i * classCount, classCount));
                evaluation.trials.push_back({.image = some[i],
                                             .truth = truth,
                                             .predicted = predicted,
                                             .take = m_data.images->takeOf(some[i]),
                                             .weight = 100 / (tested[truth] * double(classCount))});
                percents[truth] += double(predicted == truth);
            }
        }
        const auto before = double(evaluation.accuracies.size());
        evaluation.classAccuracies.resize(classCount);
        for (size_t label = 0; label < classCount; ++label) {
            percents[label] *= 100 / tested[label];
            evaluation.classAccuracies[label] =
                (before * evaluation.classAccuracies[label] + percents[label]) / (before + 1);
        }
        evaluation.accuracies.push_back(mean(percents));
    }

    const LabelledImages& m_data;
    std::vector<Variant> m_variants;
    LearningSource m_learning;
    const SourcesOfImages& m_sources;
    const Job& m_job;
    Learner m_learner;
    std::vector<int> m_measured;
    std::vector<std::string> m_keys;
    std::vector<Network> m_networks;
    std::vector<Matrix> m_distances;        ///< One a network.
    std::vector<size_t> m_trainingNetworks; ///< One a variant, like the next.
    std::vector<size_t> m_testNetworks;
};

/// The first round keeps the seeds. Equal seeds stay equal in the others, and different ones share no dictionary.
std::vector<Variant> reseeded(std::span<const Variant> variants, int round)
{
    std::vector<Variant> changed(variants.begin(), variants.end());
    for (Variant& variant : changed) {
        int64_t& seed = variant.settings.dictionary.seed;
        seed = round == 0 ? seed : int64_t(Random{seed, round}.uniform() * 1e14);
    }
    return changed;
}

} // namespace

void checkVariants(std::span<const Variant> variants, const Model* model)
{
    const Settings& first = variants.front().settings;
    for (const Variant& variant : variants.subspan(1)) {
        for (const Parameter* row : differences(first, variant.settings)) {
            const bool cutsDictionary = isFixedByModel(*row, variant.settings);
            if (model && cutsDictionary)
                throw UsageError(Text("A and B cannot differ in %1, since both take the dictionary in %2.")
                                     .arg(row->key)
                                     .arg(model->title));
            if (!variant.retrained && (cutsDictionary || row->stage == Stage::Classifier || row->key == "c2.regions"))
                throw UsageError(Text("A and B differ in %1, so B must be retrained.").arg(row->key));
        }
    }
}

void checkTrainable(size_t images, const Settings& settings, const Model* model)
{
    const DictionarySettings& dictionary = settings.dictionary;
    const size_t prototypes =
        model ? model->dictionary->count() : dictionary.sizes.size() * dictionary.prototypesPerSize;
    const size_t features = prototypes * settings.s2.regionCount();
    checkFeatureCount(images, features);
    if (settings.classifier.kind != ClassifierKind::GentleBoost && std::min(images, features) > limits::classifierSide)
        throw Error(Text("There are %1 training images and %2 features; one of the two must be at most %3.")
                        .arg(images)
                        .arg(features)
                        .arg(limits::classifierSide));
}

std::vector<Evaluation> evaluate(const LabelledImages& data, const Splits& drawn, std::span<const Variant> variants,
                                 const std::shared_ptr<const Model>& model, const StoreOpener& openStore,
                                 const Job& job)
{
    constexpr size_t mostDictionaries = 5;
    checkVariants(variants, model.get());
    std::vector<Split> splits = drawn.splits;
    for (const Variant& variant : variants)
        checkTrainable(splits.front().train.size(), variant.settings, model.get());

    const SourcesOfImages sources = model ? findSources(*model->dictionary, *data.images, job)
                                          : sourcesAmong(data.labels.size(), drawn.dictionaryImages);
    Evaluation common;
    if (model)
        common.sourcesNotTested = stopTestingSources(splits, data, sources, *model);
    common.testPerTraining =
        double(takesOf(data, splits[0].test).size()) / double(takesOf(data, splits[0].train).size());
    std::vector<Evaluation> evaluations(variants.size(), common);

    const bool samePlaces =
        model || std::ranges::all_of(variants, [&](const Variant& v) { return sharePlaces(variants[0], v); });
    const size_t rounds = samePlaces ? 1 : std::min(splits.size(), mostDictionaries);
    const LearningSource learning{subsetOf(data.images, drawn.dictionaryImages),
                                  model ? dictionaryOf(*model) : nullptr};
    int done = 0;
    for (size_t r = 0; r < rounds; ++r) {
        const size_t begin = splits.size() * r / rounds;
        const auto own = std::span(splits).subspan(begin, splits.size() * (r + 1) / rounds - begin);
        const Round round(data, own, reseeded(variants, int(r)), learning, sources, openStore, job);
        for (const Split& split : own) {
            round.test(split, evaluations, [&] { job.report(++done, int(splits.size() * variants.size())); });
            for (Evaluation& evaluation : evaluations)
                evaluation.dictionaries.push_back(int(r));
        }
    }
    return evaluations;
}

Model trainModel(const LabelledImages& data, const Settings& settings, const std::shared_ptr<const Model>& model,
                 const StoreOpener& openStore, const Job& job)
{
    data.requireEach(2);
    checkTrainable(data.labels.size(), settings, model.get());
    std::vector<int> all(data.labels.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> learntFrom = thinned(all, ImageSet::mostUsed);
    const LearningSource learning{subsetOf(data.images, learntFrom), model ? dictionaryOf(*model) : nullptr};
    Settings unbinned = withoutStimulus(settings);
    unbinned.c2.levels = 0; // The calibration comes from the distances below.
    const Network network = Learner().network(unbinned, learning, {.c1Calibration = true}, job);
    const SourcesOfImages sources =
        model ? findSources(*model->dictionary, *data.images, job) : sourcesAmong(all.size(), learntFrom);
    Matrix distances = std::move(measureDistances(*data.images, all, {&network, 1}, openStore, job).front());

    Model trained = network.model();
    trained.settings = withoutStimulus(settings);
    const VariantFeatures fromDistances(*network.dictionary, distances, all, sources, settings.c2, {});
    trained.c2Calibration = fromDistances.calibratedOn(learntFrom, network.c1Calibration->imageHashes);
    Matrix features = fromDistances.of(all, trained.c2Calibration.get(), job);
    distances = {};
    trained.classifier = std::make_shared<const Classifier>(
        trainClassifier(std::move(features), data.labels, data.classes, settings.classifier, job));
    trained.title = data.images->title;
    trained.cutFromExamples = !model;
    return trained;
}

} // namespace hmax
