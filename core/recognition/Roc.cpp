#include "core/recognition/Roc.h"

#include <algorithm>

namespace hmax {
namespace {

RocCurve curveOf(std::vector<Evaluation::Trial> trials)
{
    std::ranges::sort(trials, std::greater(), &Evaluation::Trial::margin);
    const auto positives = double(std::ranges::count(trials, 1, &Evaluation::Trial::truth));
    const double negatives = double(trials.size()) - positives;
    RocCurve curve;
    int hits = 0;
    for (size_t i = 0; i < trials.size(); ++i) {
        hits += trials[i].truth;
        if (i + 1 < trials.size() && trials[i + 1].margin == trials[i].margin)
            continue; // No threshold parts equal scores.
        const double x = (double(i + 1) - hits) / negatives;
        const double y = hits / positives;
        curve.area += (x - curve.falsePositiveRates.back()) * (y + curve.truePositiveRates.back()) / 2;
        curve.falsePositiveRates.push_back(x);
        curve.truePositiveRates.push_back(y);
    }
    return curve;
}

} // namespace

std::vector<RocCurve> rocCurves(const Evaluation& evaluation)
{
    if (evaluation.classAccuracies.size() != 2)
        return {};
    std::vector<std::vector<Evaluation::Trial>> bySplit(evaluation.accuracies.size());
    for (const Evaluation::Trial& trial : evaluation.trials)
        bySplit[trial.split].push_back(trial);
    std::erase_if(bySplit, [](const std::vector<Evaluation::Trial>& trials) { // A group may hold only one class.
        return std::ranges::count(trials, trials.front().truth, &Evaluation::Trial::truth) == std::ssize(trials);
    });
    std::vector<RocCurve> curves(bySplit.size());
    std::ranges::transform(bySplit, curves.begin(), curveOf);
    return curves;
}

double meanArea(std::span<const RocCurve> curves)
{
    double sum = 0;
    for (const RocCurve& curve : curves)
        sum += curve.area;
    return sum / double(curves.size());
}

} // namespace hmax
