#include "core/hardware/SafeWidths.h"

#include "core/analysis/Statistics.h"
#include "core/base/Thinning.h"
#include "core/hardware/Narrowest.h"

namespace hmax {
namespace {

constexpr std::array agreements{0.9999, 0.999, 0.997, 0.99, 0.98, 0.96, 0.92, 0.85};

/// Splits of the images `among`, in the numbering of all of `data`.
Splits splitsAmong(const LabelledImages& data, const std::vector<int>& among, const Protocol& protocol, int64_t seed)
{
    Splits splits = drawSplits(data.part(among), protocol, seed);
    for (Split& split : splits) {
        for (std::vector<int>* images : {&split.train, &split.test, &split.dictionaryImages})
            std::ranges::transform(*images, images->begin(), [&](int image) { return among[image]; });
    }
    return splits;
}

double lossOf(const Evaluation& reference, const Evaluation& narrowed)
{
    return mean(reference.accuracies) - mean(narrowed.accuracies);
}

} // namespace

SafeDesign narrowestWithin(double mostLoss, const Settings& base, const LabelledImages& data, Testbed testbed,
                           const Job& job)
{
    constexpr int mostChoosing = 60;
    constexpr int framesForAgreement = 16;
    data.requireEach(6);
    const int choosing = std::min(2 * data.smallestClass() / 3, mostChoosing);
    const Split outer = drawSplits(data, {.train = choosing, .test = 100, .splits = 1}, base.seed).front();
    const Splits forChoosing = splitsAmong(data, outer.train, {choosing * 2 / 3, choosing, 12}, base.seed);
    Splits forConfirming = splitsAmong(data, outer.train, {choosing * 4 / 5, choosing, 6}, base.seed);
    for (Split& split : forConfirming)
        split.test = outer.test;

    testbed.frames.clear();
    for (const int image : thinned(outer.train, framesForAgreement))
        testbed.frames.push_back({data.images->load(image), data.images->names[image]});
    const Job quiet{job.cancelled, {}};
    WidthSearch search(base, testbed, quiet);
    const auto measured = [&](const Settings& settings, const Splits& splits) {
        return accuracyOf(settings, data, splits, testbed, quiet);
    };

    std::vector<DesignPoint> steps{search.widest()};
    const Settings floatingPoint = referenceFor(steps.front().settings);
    const Evaluation expected = measured(floatingPoint, forChoosing);
    for (int done = 0; const double agreement : agreements) {
        job.report(done++, int(agreements.size()) + 1);
        if (agreement > steps.front().agreement)
            continue;
        const DesignPoint next = search.narrowest(agreement, quiet);
        if (lossOf(expected, measured(next.settings, forChoosing)) > mostLoss / 2)
            break;
        steps.push_back(next);
    }

    job.report(int(agreements.size()), int(agreements.size()) + 1);
    SafeDesign found{.point = {},
                     .choosingImages = int(outer.train.size()),
                     .confirmingImages = int(outer.test.size()),
                     .reference = measured(floatingPoint, forConfirming),
                     .narrowed = {}};
    for (; !steps.empty(); steps.pop_back()) {
        found.point = steps.back();
        found.narrowed = measured(found.point.settings, forConfirming);
        ++found.confirmations;
        if (lossOf(found.reference, found.narrowed) <= mostLoss)
            return found;
    }
    throw Error(Text("Even the present widths lose %1 points. Start from wider ones, or allow a greater loss.")
                    .arg(roundedTo(lossOf(found.reference, found.narrowed), 2)));
}

} // namespace hmax
