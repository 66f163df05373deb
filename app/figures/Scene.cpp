#include "app/figures/Scene.h"

#include "core/base/Parallel.h"
#include "core/base/Thinning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {

namespace {

/// As a share of the prototype's own energy, since a faint one is close to any faint patch. Unknown for a blank one.
double relativeDistance(const MatchedLayer& matched, int unit)
{
    const auto [set, index] = matched.dictionary().locate(unit);
    const std::span<const float> values = matched.dictionary().sets[set].prototype(index);
    const double energy = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    const double distance = matched.best(unit).distance;
    if (energy < 1e-6)
        return unknown;
    const MatchSettings& settings = matched.matcher().settings();
    const bool alreadyRelative = settings.sigma > 0 || settings.metric == Metric::Dot;
    return alreadyRelative ? distance : distance / energy;
}

} // namespace

std::vector<int> unitsByUnusualness(const Scene& scene, const MatchedLayer& matched)
{
    const bool calibrated = scene.calibrated && matched.pool() >= 0;
    const DistanceCalibration* usual =
        calibrated ? scene.calibrated->nodes[matched.pool()].learnt.distances.get() : nullptr;
    std::vector<double> scores(matched.dictionary().count());
    for (int unit = 0; unit < int(scores.size()); ++unit) {
        const double distance = matched.best(unit).distance;
        const double score = usual ? usual->fits[unit].standardised(distance) : relativeDistance(matched, unit);
        scores[unit] = std::isnan(score) ? INFINITY : score;
    }
    std::vector<int> units(scores.size());
    std::iota(units.begin(), units.end(), 0);
    std::ranges::stable_sort(units, {}, [&](int unit) { return scores[unit]; });
    return units;
}

Stack confusionOf(const Assessment& assessment)
{
    const Axis classes = Axis::centred(int(assessment.classes->classes.size()));
    Stack counts(1, classes, classes, 0);
    for (const Evaluation::Trial& trial : assessment.evaluations.back().trials)
        counts.at(0, trial.truth, trial.predicted) += 1;
    return counts;
}

ClassPictures picturesOfClasses(const std::shared_ptr<const ClassSet>& classes, const InputSettings& settings)
{
    const LabelledImages data = classes->labelled();
    const int each = classes->classes.size() <= 8 ? 6 : 1;
    ClassPictures pictures{classes, std::vector<Maps>(classes->classes.size())};
    parallelFor(int(classes->classes.size()), {}, [&](int label) {
        for (const int image : thinned(data.imagesOf(label), each)) {
            try {
                pictures.thumbnails[label].push_back(thumbnailOf(*data.images->load(image), 96, settings));
            } catch (const Error&) {
                // The file has gone since it was listed. Training will name it.
            }
        }
    });
    return pictures;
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
