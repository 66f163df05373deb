#include "core/recognition/Boosting.h"

#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

/// An image in one feature's rising order.
struct Ranked {
    uint32_t image : 31;
    uint32_t lastOfItsValue : 1;
};

/// Sums of w and of w y.
struct Mass {
    double weight = 0;
    double signedWeight = 0;
};

std::vector<Ranked> rankImages(const Matrix& byFeature, const Job& job)
{
    const size_t count = byFeature.cols();
    std::vector<Ranked> ranked(byFeature.rows() * count);
    parallelFor(byFeature.rows(), job, [&](int f) {
        const std::span<const float> values = byFeature[f];
        std::vector<uint32_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](uint32_t image) { return values[image]; });
        for (size_t i = 0; i < count; ++i)
            ranked[f * count + i] = {order[i], i + 1 < count && values[order[i]] < values[order[i + 1]]};
    });
    return ranked;
}

/// The squared error falls by (sum w y)^2 / (sum w) on each side of the threshold. The weights sum to 1.
Stump bestStump(const Matrix& byFeature, std::span<const Ranked> ranked, std::span<const Mass> images)
{
    constexpr double tiny = 1e-12;
    double total = 0;
    for (const Mass& image : images)
        total += image.signedWeight;
    Stump best{0, 0, float(total), float(total)};
    double bestGain = total * total;
    for (int f = 0; f < byFeature.rows(); ++f) {
        Mass below;
        for (const Ranked& entry : ranked.subspan(f * images.size(), images.size())) {
            below.weight += images[entry.image].weight;
            below.signedWeight += images[entry.image].signedWeight;
            const double left = below.weight + tiny;
            const double right = 1 - below.weight + tiny;
            const double rest = total - below.signedWeight;
            const double gain = below.signedWeight * below.signedWeight * right + rest * rest * left;
            if (gain > bestGain * left * right && entry.lastOfItsValue) {
                bestGain = gain / (left * right);
                best = {f, (byFeature[f][entry.image] + byFeature[f][(&entry)[1].image]) / 2,
                        float(below.signedWeight / left), float(rest / right)};
            }
        }
    }
    return best;
}

} // namespace

std::vector<std::vector<Stump>> gentleBoost(const Matrix& features, std::span<const int> labels, int classCount,
                                            int rounds, const Job& job)
{
    const Matrix byFeature = features.transposed();
    const std::vector<Ranked> ranked = rankImages(byFeature, job);
    std::vector<std::vector<Stump>> stumps(classCount);
    std::atomic<int> done = 0;
    parallelFor(classCount, job, [&](int label) {
        std::vector<double> weights(labels.size(), 1);
        std::vector<Mass> images(labels.size());
        const auto sign = [&](size_t i) { return labels[i] == label ? 1 : -1; };
        for (int round = 0; round < rounds; ++round) {
            job.throwIfCancelled();
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            for (size_t i = 0; i < labels.size(); ++i)
                images[i] = {weights[i] / total, sign(i) * weights[i] / total};
            const Stump& stump = stumps[label].emplace_back(bestStump(byFeature, ranked, images));
            for (size_t i = 0; i < labels.size(); ++i)
                weights[i] = images[i].weight *
                             std::exp(-sign(i) * double(byFeature[stump.feature][i] > stump.threshold ? stump.above
                                                                                                      : stump.below));
        }
        job.report(++done, classCount);
    });
    return stumps;
}

} // namespace hmax
