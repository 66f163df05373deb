#include "core/similarity/Fit.h"

#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/similarity/Dissimilarity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

RankAgreement meanOf(std::span<const RankAgreement> agreements)
{
    RankAgreement mean{.tauA = 0, .spearman = 0};
    for (const RankAgreement& agreement : agreements) {
        mean.tauA += agreement.tauA / double(agreements.size());
        mean.spearman += agreement.spearman / double(agreements.size());
    }
    return mean;
}

AgreementRange middleOf(std::span<const RankAgreement> agreements)
{
    std::vector<double> taus;
    std::vector<double> spearmans;
    for (const RankAgreement& agreement : agreements) {
        taus.push_back(agreement.tauA);
        spearmans.push_back(agreement.spearman);
    }
    const auto at = [&](double share) { return RankAgreement{quantileOf(taus, share), quantileOf(spearmans, share)}; };
    return {.low = at(0.025), .high = at(0.975)};
}

/// The pairs among stimuli that are drawn with replacement. A stimulus and its own copy are no pair.
std::vector<Draw> resampledPairs(int stimuli, Random random)
{
    std::vector<int> times(stimuli);
    for (int i = 0; i < stimuli; ++i)
        ++times[random.below(stimuli)];
    std::vector<Draw> draws;
    for (int row = 0; row < stimuli; ++row) {
        for (int column = row + 1; column < stimuli && times[row] > 0; ++column) {
            const int pair = pairIndex(stimuli, row, column);
            if (times[column] > 0)
                draws.push_back({pair, pair, times[row] * times[column]});
        }
    }
    return draws;
}

/// Every pair once, with stimulus `order[i]` of the first series in place of its stimulus i.
std::vector<Draw> pairsInOrder(std::span<const int> order)
{
    const int stimuli = int(order.size());
    std::vector<Draw> draws;
    for (int row = 0; row < stimuli; ++row) {
        for (int column = row + 1; column < stimuli; ++column)
            draws.push_back({pairIndex(stimuli, order[row], order[column]), int(draws.size())});
    }
    return draws;
}

/// Spread over the same range for every subject, however many pairs one lacks.
std::vector<float> relativeRanks(std::vector<float> pairs)
{
    replaceByRanks(pairs);
    const auto known = float(std::ranges::count_if(pairs, [](float rank) { return !std::isnan(rank); }));
    const float scale = float(pairs.size()) / known;
    for (float& rank : pairs)
        rank *= scale;
    return pairs;
}

} // namespace

Fit fitOf(const Matrix& model, const Measured& measured, int64_t seed, const Job& job)
{
    const std::vector<float> pairs = condensed(model);
    if (!hasPattern(pairs))
        return {};
    const Levels predicted(pairs);
    const std::vector<Levels> subjects(measured.subjects.begin(), measured.subjects.end());
    const auto meanAgreement = [&](std::span<const Draw> draws) {
        std::vector<RankAgreement> agreements;
        agreements.reserve(subjects.size());
        for (const Levels& subject : subjects)
            agreements.push_back(rankAgreement(predicted, subject, draws));
        return meanOf(agreements);
    };

    std::vector<RankAgreement> trials(Fit::resamples + Fit::shuffles);
    std::atomic<int> done = 0;
    parallelFor(int(trials.size()), job, [&](int trial) {
        const Random random{seed, trial};
        trials[trial] = meanAgreement(trial < Fit::resamples ? resampledPairs(measured.stimuli, random)
                                                             : pairsInOrder(randomOrder(measured.stimuli, random)));
        job.report(++done, int(trials.size()));
    });
    std::vector<int> unshuffled(measured.stimuli);
    std::iota(unshuffled.begin(), unshuffled.end(), 0);
    return {.value = meanAgreement(pairsInOrder(unshuffled)),
            .interval = middleOf(std::span(trials).first(Fit::resamples)),
            .shuffled = middleOf(std::span(trials).last(Fit::shuffles))};
}

std::optional<AgreementRange> noiseCeilingOf(const Measured& measured)
{
    const size_t count = measured.subjects.size();
    if (count < 2)
        return {};
    std::vector<std::vector<float>> ranks(count);
    std::ranges::transform(measured.subjects, ranks.begin(), relativeRanks);
    const Levels ofAll(pairMeans(ranks));
    std::vector<RankAgreement> withOthers;
    std::vector<RankAgreement> withAll;
    for (size_t turn = 0; turn < count; ++turn) {
        const Levels own(ranks.front());
        withOthers.push_back(rankAgreement(own, Levels(pairMeans(std::span(ranks).subspan(1)))));
        withAll.push_back(rankAgreement(own, ofAll));
        std::rotate(ranks.begin(), ranks.begin() + 1, ranks.end());
    }
    return AgreementRange{.low = meanOf(withOthers), .high = meanOf(withAll)};
}

Study studyLayers(const ImageSet& images, const Network& network, const LayerNames& layers, const Measured& measured,
                  const Job& job)
{
    Study study{.noiseCeiling = noiseCeilingOf(measured)};
    for (const std::string& layer : layers) {
        const Matrix matrix = studiedMatrix(images, network, layer, study.remarks, job);
        study.layers.emplace_back(layer, fitOf(matrix, measured, network.settings.seed, job));
    }
    return study;
}

} // namespace hmax
