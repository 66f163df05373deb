#include "app/figures/Scene.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {

std::vector<int> unitsByUnusualness(const Scene& scene)
{
    const Dictionary& dictionary = *scene.result.network.dictionary;
    std::vector<double> scores(dictionary.count());
    for (int unit = 0; unit < int(scores.size()); ++unit) {
        const double distance = scene.result.matches->units[unit].distance;
        const double score = scene.calibrated ? scene.calibrated->c2Calibration->fits[unit].standardised(distance)
                                              : distance / std::pow(dictionary.sideOf(unit), 2);
        scores[unit] = std::isnan(score) ? INFINITY : score;
    }
    std::vector<int> units(scores.size());
    std::iota(units.begin(), units.end(), 0);
    std::ranges::stable_sort(units, {}, [&](int unit) { return scores[unit]; });
    return units;
}

Selection limitedTo(Selection selection, const Result& result)
{
    selection.scale = std::clamp(selection.scale, 0, int(result.s1->size()) - 1);
    selection.plane = std::clamp(selection.plane, 0, result.settings().s1.orientations - 1);
    selection.unit = std::clamp(selection.unit, 0, result.network.dictionary->count() - 1);
    return selection;
}

int bandOfScale(const Result& result, int scale)
{
    return std::min(result.settings().input.pyramid ? scale : scale / 2, int(result.c1->size()) - 1);
}

UnitChoice chosenUnit(const Selection& wanted, const Result& result)
{
    const Selection selection = limitedTo(wanted, result);
    const Stage stage = selection.enlarged == C1Map    ? Stage::C1
                        : selection.enlarged != S2Unit ? Stage::S1
                        : selection.atBestMatch        ? Stage::C2
                                                       : Stage::S2;
    return {stage,           stage == Stage::C1 ? bandOfScale(result, selection.scale) : selection.scale,
            selection.plane, selection.unit,
            selection.y,     selection.x};
}

Selection picking(Selection selection, Target target, std::optional<QPointF> shares, const Result& result)
{
    if (target.kind == SignalRow)
        selection.signal = target.first;
    if (target.kind == ConfusionCell)
        std::tie(selection.truth, selection.predicted) = std::pair(target.first, target.second);
    if (target.kind >= ImagePair)
        std::tie(selection.pairLayer, selection.firstImage, selection.secondImage) =
            std::tuple(target.kind - ImagePair, target.first, target.second);
    if (target.kind > FilterOfSize)
        return selection;

    const bool pyramid = result.settings().input.pyramid;
    if (shares)
        std::tie(selection.y, selection.x) = std::pair(shares->y(), shares->x());
    if (target.kind == S2Unit) {
        selection.atBestMatch = !shares || target.first != selection.unit;
        selection.unit = target.first;
    } else if (target.kind != InputMap) {
        selection.plane = target.second;
    }
    if (target.kind == S1Map || (target.kind == FilterOfSize && !pyramid))
        selection.scale = target.first;
    if (target.kind == C1Map && bandOfScale(result, selection.scale) != target.first)
        selection.scale = pyramid ? target.first : 2 * target.first;
    selection.enlarged = target.kind == FilterOfSize ? S1Map : TargetKind(target.kind);
    return limitedTo(selection, result);
}

Stack confusionOf(const Assessment& assessment)
{
    const Axis classes = Axis::centred(int(assessment.classes->classes.size()));
    Stack counts(1, classes, classes, 0);
    for (const Evaluation::Trial& trial : assessment.evaluations.back().trials)
        counts.at(0, trial.truth, trial.predicted) += 1;
    return counts;
}

Misjudged misjudgedIn(const Assessment& assessment, const Selection& selection)
{
    constexpr size_t mostShown = 12;
    Stack counts = confusionOf(assessment);
    const Span classes{0, counts.rows()};
    Misjudged cell{selection.truth, selection.predicted};
    if (!classes.contains(cell.truth) || !classes.contains(cell.predicted)) {
        for (int label = 0; label < counts.rows(); ++label)
            counts.at(0, label, label) = 0;
        const int worst = int(std::ranges::max_element(counts.values()) - counts.values().begin());
        cell = {worst / counts.cols(), worst % counts.cols()};
    }
    const LabelledImages data = assessment.classes->labelled();
    for (const Evaluation::Trial& trial : assessment.evaluations.back().trials) {
        if (trial.truth != cell.truth || trial.predicted != cell.predicted)
            continue;
        ++cell.count;
        if (cell.images.size() == mostShown || std::ranges::count(cell.images, trial.image) > 0)
            continue;
        try {
            cell.thumbnails.push_back(
                thumbnailOf(*data.images->load(trial.image), 96, assessment.variants.back().settings.input));
            cell.images.push_back(trial.image);
        } catch (const Error&) {
            // The file has gone since it was tested, and is only counted.
        }
    }
    return cell;
}

} // namespace hmax
