#include "core/recognition/Experiment.h"

#include "core/analysis/Statistics.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/base/Thinning.h"
#include "core/network/Keys.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Clips.h"
#include "core/recognition/Sources.h"
#include "core/recognition/VariantFeatures.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace hmax {
namespace {

/// For dictionaries that are all cut from the same of the images.
DictionarySources sourcesAmong(size_t images, const std::vector<int>& cutFrom, std::span<const Variant> variants)
{
    SourcesOfImages ofImages(images);
    for (int source = 0; source < int(cutFrom.size()); ++source)
        ofImages[cutFrom[source]].push_back(source);
    DictionarySources sources;
    for (const Variant& variant : variants) {
        for (const int match : variant.settings.layersWith<MatchSettings>())
            sources[variant.settings.layers[match].name] = ofImages;
    }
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
int stopTestingSources(std::vector<Split>& splits, const LabelledImages& data, const DictionarySources& sources,
                       const Model& model)
{
    std::set<int> seenTakes;
    for (const auto& [layer, ofImages] : sources) {
        for (int image = 0; image < int(ofImages.size()); ++image) {
            if (!ofImages[image].empty())
                seenTakes.insert(data.images->takeOf(image));
        }
    }
    std::set<int> leftOut;
    for (Split& split : splits) {
        const auto isSeen = [&](int image) { return seenTakes.contains(data.images->takeOf(image)); };
        const std::vector<int> before = labelsOf(data, split.test);
        std::ranges::copy_if(split.test, std::inserter(leftOut, leftOut.end()), isSeen);
        std::erase_if(split.test, isSeen);
        const std::vector<int> tested = labelsOf(data, split.test);
        for (int label = 0; label < int(data.classes.size()); ++label) {
            if (std::ranges::count(tested, label) == 0 && std::ranges::count(before, label) > 0)
                throw Error(Text("The dictionary in %1 was cut from the test images of “%2”, so none is left to "
                                 "measure accuracy on.")
                                .arg(model.title)
                                .arg(data.classes[label]));
        }
    }
    return int(leftOut.size());
}

bool sharePlaces(const Settings& a, const Settings& b)
{
    const auto same = [&](int match) {
        const DictionarySettings& ofA = a.of<MatchSettings>(match).dictionary;
        const DictionarySettings& ofB = b.of<MatchSettings>(match).dictionary;
        // The larger begins with the smaller.
        return ofA.sizes == ofB.sizes && ofA.sourceBand == ofB.sourceBand && ofA.leastResponse == ofB.leastResponse &&
               ofA.learning == ofB.learning;
    };
    return a.seed == b.seed && sameLayers(a, b) && std::ranges::all_of(a.layersWith<MatchSettings>(), same);
}

/// The matches in which a prototype gives the same features however many others there are.
std::vector<int> independentMatches(const Settings& settings)
{
    std::vector<int> matches = settings.layersWith<MatchSettings>();
    std::erase_if(matches, [&](int layer) {
        const auto& match = settings.of<MatchSettings>(layer);
        return match.pca != Pca::Off || match.needsAllCosines() || !match.dictionary.isPlainlyCut() ||
               !feedsOnlyFeatures(settings, layer);
    });
    return matches;
}

/// Variants with the same key can take their rows from the one with the most prototypes.
std::string sharingKey(Settings settings, const Variant& variant)
{
    for (const int match : independentMatches(settings))
        settings.of<MatchSettings>(match).dictionary.prototypesPerSize = 1;
    return phaseKey(settings, Phase::Stimulus, Phase::Search) + joined(variant.layers, ",") +
           (variant.retrained ? "" : ";kept");
}

/// Their calibrations come from the rows that are measured.
Settings withoutUnitLevels(Settings settings)
{
    for (const int pool : settings.layersWith<GlobalPoolSettings>())
        settings.of<GlobalPoolSettings>(pool).levels = 0;
    return settings;
}

/// Some of the splits, with one dictionary for each variant.
class Round {
public:
    Round(const LabelledImages& data, std::span<const Split> splits, std::vector<Variant> variants,
          LearningSource learning, const DictionarySources& sources, const StoreOpener& openStore, const Job& job)
        : m_data(data), m_variants(std::move(variants)), m_learning(std::move(learning)), m_sources(sources), m_job(job)
    {
        std::set<int> used;
        for (const Split& split : splits) {
            used.insert(split.train.begin(), split.train.end());
            used.insert(split.test.begin(), split.test.end());
        }
        m_measured.assign(used.begin(), used.end());
        for (const Variant& variant : m_variants) {
            m_forTraining.push_back(readoutFor(withoutStimulus(variant.settings), variant));
            m_forTesting.push_back(readoutFor(variant.settings, variant));
        }
        m_learner.reset(); // What it remembers is of no more use, and the rows may need the room.
        m_distances = measureDistances(*data.images, m_measured, m_readouts, openStore, job);
    }

    /// Adds a split to each variant's evaluation.
    void test(const Split& split, std::vector<Evaluation>& evaluations, const std::function<void()>& variantDone) const
    {
        const Job quiet{m_job.cancelled, {}};
        Classifier first;
        for (size_t v = 0; v < m_variants.size(); ++v) {
            const Settings& settings = m_variants[v].settings;
            const VariantFeatures training = featuresOf(v, m_forTraining[v]);
            const VariantFeatures::Calibrations calibration =
                training.calibratedOn(split.train, std::vector<std::string>(split.train.size()), false);
            const Classifier classifier =
                m_variants[v].retrained
                    ? trainClassifier(training.of(split.train, calibration, m_job), labelsOf(m_data, split.train),
                                      m_data.classes, settings.classifier, quiet)
                    : first;
            score(split.test, featuresOf(v, m_forTesting[v]), calibration, classifier, evaluations[v]);
            evaluations[v].unknownUnits = unknownColumns(m_distances[m_forTesting[v]]);
            if (v == 0)
                first = classifier;
            variantDone();
        }
    }

private:
    /// Its index among the readouts, which it joins if none of them gives the same rows.
    size_t readoutFor(Settings settings, const Variant& variant)
    {
        const std::string key = sharingKey(settings, variant);
        if (const auto known = std::ranges::find(m_keys, key); known != m_keys.end())
            return known - m_keys.begin();
        const std::string learntKey = sharingKey(withoutStimulus(settings), variant);
        for (const Variant& other : m_variants) {
            if (sharingKey(withoutStimulus(other.settings), other) != learntKey)
                continue;
            for (const int match : independentMatches(settings)) {
                int& count = settings.of<MatchSettings>(match).dictionary.prototypesPerSize;
                count = std::max(count, other.settings.of<MatchSettings>(match).dictionary.prototypesPerSize);
            }
        }
        LearningSource learning = m_learning;
        if (!variant.retrained)
            learning.model = dictionariesOf(m_readouts.front().network().model());
        // A variant that is not retrained needs every dictionary of the first.
        const bool allLayers = std::ranges::any_of(m_variants, std::logical_not(), &Variant::retrained);
        const BuildRequest request{.layers = allLayers ? LayerNames() : variant.layers};
        m_keys.push_back(key);
        m_readouts.emplace_back(m_learner->network(withoutUnitLevels(settings), learning, request, m_job),
                                variant.layers);
        return m_readouts.size() - 1;
    }

    VariantFeatures featuresOf(size_t variant, size_t readout) const
    {
        const bool allPrototypes = m_learning.model != nullptr;
        return {m_readouts[readout], m_distances[readout],         m_measured,
                m_sources,           m_variants[variant].settings, allPrototypes};
    }

    void score(std::span<const int> images, const VariantFeatures& features,
               const VariantFeatures::Calibrations& calibration, const Classifier& classifier,
               Evaluation& evaluation) const
    {
        constexpr size_t batch = 480;
        std::vector<double> scores;
        for (size_t first = 0; first < images.size(); first += batch) {
            const auto some = images.subspan(first, std::min(batch, images.size() - first));
            std::ranges::copy(classifier.scores(features.of(some, calibration, m_job)), std::back_inserter(scores));
        }
        // If any variant sees motion, all are judged by whole clips.
        std::vector<int> judged(images.begin(), images.end());
        if (std::ranges::any_of(m_variants, &Settings::seesMotion, &Variant::settings))
            std::ranges::transform(images, judged.begin(), [&](int image) { return m_data.images->takeOf(image); });
        std::vector<Evaluation::Trial> trials;
        for (const ClipVerdict& verdict : clipVerdicts(scores, judged)) {
            const int image = images[verdict.firstRow];
            trials.push_back({.image = image,
                              .truth = m_data.labels[image],
                              .predicted = bestClass(verdict.scores),
                              .take = m_data.images->takeOf(image),
                              .margin = verdict.scores.back() - verdict.scores.front()});
        }
        evaluation.addSplit(std::move(trials), m_data.classes.size());
    }

    const LabelledImages& m_data;
    std::vector<Variant> m_variants;
    LearningSource m_learning;
    const DictionarySources& m_sources;
    const Job& m_job;
    std::unique_ptr<Learner> m_learner = std::make_unique<Learner>();
    std::vector<int> m_measured;
    std::vector<std::string> m_keys;
    std::vector<Readout> m_readouts;
    std::vector<Matrix> m_distances;   ///< One a readout.
    std::vector<size_t> m_forTraining; ///< One a variant, like the next.
    std::vector<size_t> m_forTesting;
};

std::vector<std::string> hashesOf(const ImageSet& images, const Job& job)
{
    std::vector<std::string> hashes(images.count());
    parallelFor(images.count(), job, [&](int image) { hashes[image] = images.load(image)->hash(); });
    return hashes;
}

/// The first round keeps the seeds. Equal seeds stay equal in the others, and different ones share no dictionary.
std::vector<Variant> reseeded(std::span<const Variant> variants, int round)
{
    std::vector<Variant> changed(variants.begin(), variants.end());
    for (Variant& variant : changed) {
        int64_t& seed = variant.settings.seed;
        seed = round == 0 ? seed : int64_t(Random{seed, round}.uniform() * 1e14);
    }
    return changed;
}

} // namespace

void checkVariants(std::span<const Variant> variants, const Model* model)
{
    const Settings& first = variants.front().settings;
    for (const Variant& variant : variants.subspan(1)) {
        require(variant.retrained || sameLayers(first, variant.settings),
                Text("A and B differ in %1, so B must be retrained.").arg("layers"));
        for (const Parameter* row : differences(first, variant.settings)) {
            const bool cutsDictionary = isFixedByModel(*row, variant.settings);
            if (model && cutsDictionary)
                throw UsageError(Text("A and B cannot differ in %1, since both take the dictionary in %2.")
                                     .arg(row->key)
                                     .arg(model->title));
            if (!variant.retrained &&
                (cutsDictionary || row->phase == Phase::Classifier || row->key.ends_with(".regions")))
                throw UsageError(Text("A and B differ in %1, so B must be retrained.").arg(row->key));
        }
    }
}

void checkTrainable(size_t images, const Variant& variant, const Model* model)
{
    const Settings& settings = variant.settings;
    const std::vector<Shape> shapes = outlines(settings);
    size_t features = 0;
    for (const std::string& name : variant.layers.empty() ? featureLayers(settings) : variant.layers) {
        const int layer = settings.indexOf(name);
        const auto* pool = settings.layers[layer].find<GlobalPoolSettings>();
        const auto given = model ? model->of(settings.layers[layer].from).dictionary : nullptr;
        if (!pool)
            features += Readout::sampledUnits;
        else
            features += given ? given->count() * pool->scope.regionCount() : shapes[layer].planes;
    }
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
    Splits splits = drawn;
    for (const Variant& variant : variants)
        checkTrainable(splits.front().train.size(), variant, model.get());

    const DictionarySources ofModel = model ? findSources(*model, *data.images, job) : DictionarySources();
    Evaluation common;
    if (model)
        common.sourcesNotTested = stopTestingSources(splits, data, ofModel, *model);
    common.testPerTraining =
        double(takesOf(data, splits[0].test).size()) / double(takesOf(data, splits[0].train).size());
    std::vector<Evaluation> evaluations(variants.size(), common);

    const bool samePlaces = model || std::ranges::all_of(variants, [&](const Variant& v) {
                                return sharePlaces(variants[0].settings, v.settings);
                            });
    const size_t seeds = samePlaces ? 1 : std::min(splits.size(), mostDictionaries);
    int done = 0;
    for (size_t seed = 0; seed < seeds; ++seed) {
        const auto last = splits.begin() + ptrdiff_t(splits.size() * (seed + 1) / seeds);
        for (auto first = splits.begin() + ptrdiff_t(splits.size() * seed / seeds); first != last;) {
            const std::vector<int>& cutFrom = first->dictionaryImages;
            const auto end = std::find_if(
                first, last, [&](const Split& split) { return !model && split.dictionaryImages != cutFrom; });
            const LearningSource learning{subsetOf(data.images, cutFrom), model ? dictionariesOf(*model) : nullptr};
            const DictionarySources sources = model ? ofModel : sourcesAmong(data.labels.size(), cutFrom, variants);
            const Round round(data, {first, end}, reseeded(variants, int(seed)), learning, sources, openStore, job);
            for (; first != end; ++first) {
                round.test(*first, evaluations, [&] { job.report(++done, int(splits.size() * variants.size())); });
                for (Evaluation& evaluation : evaluations)
                    evaluation.dictionaries.push_back(int(seed));
            }
        }
    }
    return evaluations;
}

Model trainModel(const LabelledImages& data, const Settings& settings, const std::shared_ptr<const Model>& model,
                 const StoreOpener& openStore, const Job& job, const std::vector<int>& dictionaryImages)
{
    constexpr int mostCalibrationValues = 20'000'000;
    data.requireEach(2);
    const Variant variant{withoutStimulus(settings)};
    checkTrainable(data.labels.size(), variant, model.get());
    std::vector<int> all(data.labels.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> learntFrom = dictionaryImages.empty() ? thinned(all, ImageSet::mostUsed) : dictionaryImages;
    const LearningSource learning{subsetOf(data.images, learntFrom), model ? dictionariesOf(*model) : nullptr};
    const Readout readout(Learner().network(withoutUnitLevels(variant.settings), learning, {.histograms = true}, job),
                          {});
    const DictionarySources sources =
        model ? findSources(*model, *data.images, job) : sourcesAmong(all.size(), learntFrom, {&variant, 1});
    Matrix distances = std::move(measureDistances(*data.images, all, {&readout, 1}, openStore, job).front());

    Model trained = readout.network().model();
    trained.settings = variant.settings;
    const VariantFeatures fromDistances(readout, distances, all, sources, settings, true);
    const std::vector<int> calibrating =
        thinned(all, std::min(ImageSet::mostUsed, mostCalibrationValues / readout.width() + 1));
    const VariantFeatures::Calibrations calibrations =
        fromDistances.calibratedOn(calibrating, hashesOf(*subsetOf(data.images, calibrating), job), true);
    for (const auto& [layer, calibration] : calibrations)
        trained.layers[layer].distances = calibration;
    Matrix features = fromDistances.of(all, calibrations, job);
    distances = {};
    Classifier classifier = trainClassifier(std::move(features), data.labels, data.classes, settings.classifier, job);
    classifier.exampleSize = usualSize(data);
    classifier.frameRate = settings.seesMotion() ? usualFrameRate(*data.images) : 0;
    trained.classifier = std::make_shared<const Classifier>(std::move(classifier));
    trained.title = data.images->title;
    trained.cutFromExamples = !model;
    return trained;
}

} // namespace hmax
