#include "core/recognition/Classifier.h"

#include "core/base/Parallel.h"
#include "core/recognition/Boosting.h"
#include "core/recognition/Linear.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

void fitStandardisation(Classifier& classifier, const Matrix& features)
{
    std::vector<double> counts(features.cols());
    std::vector<double> sums(features.cols());
    std::vector<double> squares(features.cols());
    for (int row = 0; row < features.rows(); ++row) {
        for (int f = 0; f < features.cols(); ++f) {
            if (const double value = features[row][f]; !std::isnan(value)) {
                counts[f] += 1;
                sums[f] += value;
                squares[f] += value * value;
            }
        }
    }
    for (int f = 0; f < features.cols(); ++f) {
        const double mean = sums[f] / std::max(1.0, counts[f]);
        const double variance = squares[f] / std::max(1.0, counts[f]) - mean * mean;
        classifier.means.push_back(float(mean));
        classifier.deviations.push_back(variance > 1e-12 * mean * mean + 1e-60 ? float(std::sqrt(variance)) : 0);
    }
}

/// Mutch and Lowe's selection: the half of the features with the largest summed |weight|.
std::vector<int> strongerHalf(const Matrix& weights)
{
    std::vector<double> totals(weights.cols());
    for (int label = 0; label < weights.rows(); ++label) {
        for (int f = 0; f < weights.cols(); ++f)
            totals[f] += std::abs(weights[label][f]);
    }
    std::vector<int> order(totals.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int f) { return totals[f]; });
    order.resize(divideUp(weights.cols(), 2));
    std::ranges::sort(order);
    return order;
}

void fitWeights(Classifier& classifier, Matrix features, std::span<const int> labels,
                const ClassifierSettings& settings, const Job& job)
{
    const int classCount = int(classifier.classes.size());
    std::vector<int> kept(features.cols());
    std::iota(kept.begin(), kept.end(), 0);
    LinearFit fit = fitLinear(features, labels, classCount, settings, job);
    for (int round = 0; round < settings.selectionRounds; ++round) {
        std::vector<int> half = strongerHalf(fit.weights);
        features = features.columns(half);
        for (int& feature : half)
            feature = kept[feature];
        kept = std::move(half);
        fit = fitLinear(features, labels, classCount, settings, job);
    }
    classifier.biases = fit.biases;
    classifier.weights = Matrix(classCount, classifier.featureCount());
    for (int label = 0; label < classCount; ++label) {
        for (size_t i = 0; i < kept.size(); ++i)
            classifier.weights[label][kept[i]] = fit.weights[label][i];
    }
}

float outputOf(const Stump& stump, std::span<const float> features)
{
    return features[stump.feature] > stump.threshold ? stump.above : stump.below;
}

float standardised(float value, float mean, float deviation)
{
    const float held = std::min(std::max((value - mean) / deviation, -Classifier::reach), Classifier::reach);
    return std::isnan(value) || deviation == 0 ? 0 : held;
}

} // namespace

void Classifier::standardise(std::span<float> features) const
{
    for (size_t f = 0; f < features.size(); ++f)
        features[f] = standardised(features[f], means[f], deviations[f]);
}

void Classifier::standardiseOne(int feature, std::span<float> values) const
{
    const float mean = means[feature];
    const float deviation = deviations[feature];
    for (float& value : values)
        value = standardised(value, mean, deviation);
}

std::vector<double> Classifier::scores(Matrix features) const
{
    for (int row = 0; row < features.rows(); ++row)
        standardise(features[row]);
    std::vector<double> scores =
        stumps.empty() ? rowProducts(features, weights) : std::vector<double>(features.rows() * classes.size());
    for (size_t i = 0; i < scores.size(); ++i) {
        const size_t label = i % classes.size();
        scores[i] += biases[label];
        for (const Stump& stump : stumps.empty() ? std::span<const Stump>() : stumps[label])
            scores[i] += outputOf(stump, features[int(i / classes.size())]);
    }
    return scores;
}

std::vector<double> Classifier::scores(std::span<const float> features) const
{
    Matrix one(1, featureCount());
    std::ranges::copy(features, one[0].begin());
    return scores(std::move(one));
}

std::vector<float> Classifier::contributions(std::span<const float> features, int label) const
{
    std::vector<float> standard(features.begin(), features.end());
    standardise(standard);
    std::vector<float> parts(standard.size());
    if (stumps.empty()) {
        std::ranges::transform(standard, weights[label], parts.begin(), std::multiplies());
        return parts;
    }
    for (const Stump& stump : stumps[label])
        parts[stump.feature] += outputOf(stump, standard);
    return parts;
}

Classifier trainClassifier(Matrix features, std::span<const int> labels, std::vector<std::string> classes,
                           const ClassifierSettings& settings, const Job& job)
{
    Classifier classifier{std::move(classes)};
    fitStandardisation(classifier, features);
    if (!settings.standardise)
        std::ranges::fill(classifier.deviations, 1.0F);
    parallelFor(features.rows(), job, [&](int row) { classifier.standardise(features[row]); });
    if (settings.kind == ClassifierKind::GentleBoost) {
        classifier.biases.resize(classifier.classes.size());
        classifier.stumps = gentleBoost(features, labels, int(classifier.classes.size()), settings.stumps, job);
    } else {
        fitWeights(classifier, std::move(features), labels, settings, job);
    }
    return classifier;
}

int bestClass(std::span<const double> scores)
{
    return int(std::ranges::max_element(scores) - scores.begin());
}

} // namespace hmax
