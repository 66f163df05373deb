#include "core/recognition/Evaluation.h"

#include "core/analysis/Statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace hmax {
namespace {

/// One value for each draw that is independent of the others: each dictionary's mean, or else each split.
std::vector<double> independentChanges(const std::vector<double>& changes, const std::vector<int>& dictionaries)
{
    std::map<int, std::vector<double>> byDictionary;
    for (size_t split = 0; split < changes.size(); ++split)
        byDictionary[dictionaries[split]].push_back(changes[split]);
    if (byDictionary.size() == 1)
        return changes;
    std::vector<double> means;
    means.reserve(byDictionary.size());
    for (const auto& [dictionary, own] : byDictionary)
        means.push_back(mean(own));
    return means;
}

/// The variance that comes from the choice of test images alone, as in McNemar's test. A few splits can agree by
/// chance, or test the same images, and would then claim less.
double varianceOverImages(const Evaluation& a, const Evaluation& b)
{
    std::map<int, double> changeByTake;
    for (size_t i = 0; i < a.trials.size(); ++i) {
        const Evaluation::Trial& trial = a.trials[i];
        const int change = int(b.trials[i].predicted == trial.truth) - int(trial.predicted == trial.truth);
        changeByTake[trial.take] += change * trial.weight / double(a.accuracies.size());
    }
    double variance = 0;
    for (const auto& [take, change] : changeByTake)
        variance += change * change;
    return variance;
}

} // namespace

void Evaluation::addSplit(std::vector<Trial> ofSplit, size_t classCount)
{
    std::map<int, int> tested;
    for (const Trial& trial : ofSplit)
        ++tested[trial.truth];
    std::vector<double> right(classCount);
    for (Trial& trial : ofSplit) {
        trial.split = int(accuracies.size());
        trial.weight = 100.0 / tested[trial.truth] / double(tested.size());
        right[trial.truth] += double(trial.predicted == trial.truth);
        trials.push_back(trial);
    }
    classAccuracies.resize(classCount);
    splitsOfClass.resize(classCount);
    double sum = 0;
    for (const auto& [label, count] : tested) {
        const double percent = 100 * right[label] / count;
        classAccuracies[label] += (percent - classAccuracies[label]) / ++splitsOfClass[label];
        sum += percent;
    }
    accuracies.push_back(sum / double(tested.size()));
}

Difference accuracyDifference(const Evaluation& a, const Evaluation& b)
{
    std::vector<double> changes(a.accuracies.size());
    std::ranges::transform(b.accuracies, a.accuracies, changes.begin(), std::minus());
    if (changes.size() < 2)
        return {.mean = mean(changes)};

    const std::vector<double> draws = independentChanges(changes, a.dictionaries);
    const double overDraws = std::pow(deviation(draws), 2) / double(draws.size());
    const double fromOverlap = std::pow(deviation(changes), 2) * a.testPerTraining;
    const double variance = std::max(overDraws + fromOverlap, varianceOverImages(a, b));
    const Estimate estimate{mean(changes), std::sqrt(variance), int(draws.size()) - 1};
    return {estimate.value, estimate.low(), estimate.high(), estimate.pValue()};
}

} // namespace hmax
