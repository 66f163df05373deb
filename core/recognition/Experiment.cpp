#include "core/recognition/Experiment.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
#include "core/layers/C2.h"
#include "core/recognition/Classifier.h"
#include "core/settings/Parameter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// Turns the measured distances of a network into the C2 features of a variant.
class Features {
public:
    /// `measured` are the images of the rows, rising. `sources` are those that the dictionary was cut from.
    Features(const Network& network, const Matrix& distances, std::span<const int> measured,
             std::span<const int> sources, const Settings& settings, bool ownDictionary)
        : m_distances(distances), m_measured(measured), m_c2(settings.c2)
    {
        const Dictionary& whole = *network.dictionary;
        for (const PrototypeSet& set : whole.sets) {
            const int count = ownDictionary ? settings.dictionary.prototypesPerSize : set.count();
            m_shape.sets.push_back({set.side, set.planes, std::vector<float>(size_t(count) * set.length()), {}});
        }
        for (int first = 0; first < distances.cols();) {
            for (size_t s = 0; s < whole.sets.size(); first += whole.sets[s++].count()) {
                for (int i = 0; i < m_shape.sets[s].count(); ++i) {
                    m_columns.push_back(first + i);
                    m_sourceImages.push_back(ownDictionary ? sources[whole.sets[s].origins[i].image] : -1);
                }
            }
        }
    }

    /// A prototype's perfect match with its own source says nothing about a class, and counts as unknown.
    float distance(int image, std::span<const float> row, size_t feature) const
    {
        return m_sourceImages[feature] == image ? unknown : row[m_columns[feature]];
    }

    std::shared_ptr<const C2Calibration> calibratedOn(std::span<const int> images) const
    {
        if (m_c2.levels == 0)
            return {};
        std::vector<float> distances;
        for (size_t feature = 0; feature < m_columns.size(); ++feature) {
            for (const int image : images) {
                const float value = distance(image, rowOf(image), feature);
                distances.push_back(value < perfectMatch ? unknown : value);
            }
        }
        return std::make_shared<const C2Calibration>(int(images.size()), std::move(distances));
    }

    Matrix of(std::span<const int> images, const C2Calibration* calibration, const Job& job) const
    {
        Matrix features(int(images.size()), int(m_columns.size()));
        parallelFor(features.rows(), job, [&](int row) {
            const std::span<const float> distances = rowOf(images[row]);
            std::vector<Match> matches(m_columns.size());
            for (size_t f = 0; f < matches.size(); ++f) {
                if (const float value = distance(images[row], distances, f); !std::isnan(value))
                    matches[f] = {value, {0, 0, 0}};
            }
            std::ranges::copy(computeC2(matches, m_shape, m_c2, calibration), features[row].begin());
        });
        return features;
    }

private:
    std::span<const float> rowOf(int image) const
    {
        return m_distances[int(std::ranges::lower_bound(m_measured, image) - m_measured.begin())];
    }

    const Matrix& m_distances;
    std::span<const int> m_measured;
    C2Settings m_c2;
    Dictionary m_shape; ///< Only its sizes and counts matter.
    std::vector<int> m_columns;
    std::vector<int> m_sourceImages;
};

/// Variants with the same key can take their distances from the one with the most prototypes.
std::string sharingKey(const Variant& variant)
{
    Settings settings = variant.settings;
    if (settings.s2.pca == Pca::Off && !settings.s2.whitening)
        settings.dictionary.prototypesPerSize = 1;
    return stageKey(settings, Stage::Input, Stage::S2) + (variant.retrained ? "" : "kept");
}

std::vector<int> labelsOf(const LabelledImages& data, std::span<const int> images)
{
    std::vector<int> labels(images.size());
    std::ranges::transform(images, labels.begin(), [&](int image) { return data.labels[image]; });
    return labels;
}

void test(const LabelledImages& data, std::span<const int> images, const Features& features,
          const C2Calibration* calibration, const Classifier& classifier, Evaluation& evaluation, const Job& job)
{
    constexpr size_t batch = 480;
    const size_t classCount = data.classes.size();
    std::vector<double> right(classCount);
    std::vector<double> seen(classCount);
    for (size_t first = 0; first < images.size(); first += batch) {
        const auto some = images.subspan(first, std::min(batch, images.size() - first));
        const std::vector<double> scores = classifier.scores(features.of(some, calibration, job));
        for (size_t i = 0; i < some.size(); ++i) {
            const Evaluation::Trial trial{some[i], data.labels[some[i]],
                                          bestClass(std::span(scores).subspan(i * classCount, classCount))};
            evaluation.trials.push_back(trial);
            seen[trial.truth] += 1;
            right[trial.truth] += int(trial.truth == trial.predicted);
        }
    }
    const auto before = double(evaluation.accuracies.size());
    evaluation.classAccuracies.resize(classCount);
    for (size_t label = 0; label < classCount; ++label) {
        right[label] *= 100 / seen[label];
        evaluation.classAccuracies[label] = (before * evaluation.classAccuracies[label] + right[label]) / (before + 1);
    }
    evaluation.accuracies.push_back(mean(right));
}

std::vector<int> imagesIn(const Splits& splits)
{
    std::vector<int> used;
    for (const Split& split : splits.splits) {
        used.insert(used.end(), split.train.begin(), split.train.end());
        used.insert(used.end(), split.test.begin(), split.test.end());
    }
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    return used;
}

/// Only the dictionary: a model's calibration may have seen the test images.
std::shared_ptr<const Model> dictionaryOf(const Model& model)
{
    return std::make_shared<const Model>(
        Model{.dictionary = model.dictionary, .settings = model.settings, .title = model.title});
}

/// The networks that must run, and for each variant which of them it reads.
std::pair<std::vector<Network>, std::vector<size_t>> networksFor(std::span<const Variant> variants,
                                                                 const Knowledge& knowledge, const Job& job)
{
    Learner learner;
    std::vector<Network> networks;
    std::vector<std::string> keys;
    std::vector<size_t> reads;
    for (const Variant& variant : variants) {
        const std::string key = sharingKey(variant);
        reads.push_back(std::ranges::find(keys, key) - keys.begin());
        if (reads.back() < keys.size())
            continue;
        Settings settings = withoutStimulus(variant.settings);
        settings.c2 = {};
        for (const Variant& other : variants) {
            if (sharingKey(other) == key)
                settings.dictionary.prototypesPerSize =
                    std::max(settings.dictionary.prototypesPerSize, other.settings.dictionary.prototypesPerSize);
        }
        keys.push_back(key);
        networks.push_back(learner.network(
            settings,
            variant.retrained ? knowledge : Knowledge{knowledge.images, dictionaryOf(networks.front().model())}, {},
            job));
    }
    return {std::move(networks), std::move(reads)};
}

} // namespace

std::vector<Evaluation> evaluate(const LabelledImages& data, const Splits& splits, std::span<const Variant> variants,
                                 const std::shared_ptr<const Model>& model, const StoreOpener& openStore,
                                 const Job& job)
{
    for (const Variant& variant : variants) {
        if (!variant.retrained && variant.settings.s2.regions != variants[0].settings.s2.regions)
            throw UsageError(Text("A and B have different c2.regions, so B must be retrained."));
    }
    const auto [networks, reads] = networksFor(
        variants, {subsetOf(data.images, splits.dictionaryImages), model ? dictionaryOf(*model) : nullptr}, job);
    const std::vector<int> measured = imagesIn(splits);
    const std::vector<Matrix> distances = measureDistances(*data.images, measured, networks, openStore, job);

    std::vector<Evaluation> evaluations(variants.size());
    const Job quiet{job.cancelled, {}};
    int done = 0;
    for (const Split& split : splits.splits) {
        Classifier first;
        for (size_t v = 0; v < variants.size(); ++v) {
            job.report(done++, int(splits.splits.size() * variants.size()));
            const Settings& settings = variants[v].settings;
            const Features features(networks[reads[v]], distances[reads[v]], measured, splits.dictionaryImages,
                                    settings, !model && variants[v].retrained);
            const std::shared_ptr<const C2Calibration> calibration = features.calibratedOn(split.train);
            const Classifier classifier =
                variants[v].retrained
                    ? trainClassifier(features.of(split.train, calibration.get(), job), labelsOf(data, split.train),
                                      data.classes, settings.classifier, quiet)
                    : first;
            test(data, split.test, features, calibration.get(), classifier, evaluations[v], job);
            if (v == 0)
                first = classifier;
        }
    }
    job.report(done, done);
    return evaluations;
}

Model trainModel(const LabelledImages& data, const Settings& settings, const std::shared_ptr<const Model>& model,
                 const StoreOpener& openStore, const Job& job)
{
    data.requireEach(2);
    std::vector<int> all(data.labels.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> sources = thinned(all, ImageSet::mostUsed);
    const Network network = Learner().network(withoutStimulus(settings),
                                              {subsetOf(data.images, sources), model ? dictionaryOf(*model) : nullptr},
                                              {.c1Calibration = true}, job);
    Matrix distances = std::move(measureDistances(*data.images, all, {&network, 1}, openStore, job).front());

    Settings binned = settings;
    binned.c2.levels = 2; // The calibration is stored whether or not these settings use it.
    Model trained = network.model();
    trained.c2Calibration = Features(network, distances, all, sources, binned, !model).calibratedOn(sources);
    Matrix features =
        Features(network, distances, all, sources, settings, !model).of(all, trained.c2Calibration.get(), job);
    distances = {};
    trained.classifier = std::make_shared<const Classifier>(
        trainClassifier(std::move(features), data.labels, data.classes, settings.classifier, job));
    trained.title = data.images->title;
    trained.cutFromExamples = !model;
    return trained;
}

} // namespace hmax
