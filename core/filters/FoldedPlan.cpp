// A Gabor filter is unchanged by a half turn, so it splits into four parts, one for each signed sum of
// kernels::Fold. Filters that are mirror images share their parts up to sign, and all sizes share the sums.
// With four orientations that leaves a seventh of the multiplies.
#include "core/filters/FilterPlan.h"
#include "core/filters/Gabor.h"
#include "core/kernels/Folding.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace hmax {
namespace {

using kernels::Fold;

struct Symmetry {
    int Fold::*row;
    int mirrorSign;    ///< On changing the sign of one offset.
    int transposeSign; ///< On exchanging the offsets.
};

constexpr std::array symmetries{Symmetry{&Fold::plain, 1, 1}, Symmetry{&Fold::axial, 1, -1},
                                Symmetry{&Fold::diagonal, -1, 1}, Symmetry{&Fold::spiral, -1, -1}};

/// The weight of each signed sum in a filter's response.
std::vector<double> foldedWeights(const Filter& filter, const std::vector<Fold>& folds, const Symmetry& symmetry)
{
    const int radius = filter.shape.size / 2;
    const auto tap = [&](int r, int c) { return filter.taps[(r + radius) * filter.shape.size + c + radius]; };
    std::vector<double> weights(folds.size());
    for (size_t i = 0; i < folds.size() && folds[i].a <= radius; ++i) {
        const int a = folds[i].a;
        const int b = folds[i].b;
        const double wide = tap(b, a) + symmetry.mirrorSign * tap(b, -a);
        const double tall = tap(a, b) + symmetry.mirrorSign * tap(a, -b);
        const int repeats = a == 0 ? 8 : b == 0 || b == a ? 2 : 1; // How often the sum holds each pixel.
        const double weight = (wide + symmetry.transposeSign * tall) / 4 / repeats;
        weights[i] = std::abs(weight) < 1e-13 ? 0 : weight;
    }
    return weights;
}

/// The different parts of one symmetry that the bank's filters have, by rising size.
struct Components {
    int first = 0; ///< Among those of all symmetries.
    std::vector<std::vector<double>> weights{};

    bool use(size_t fold) const
    {
        return std::ranges::any_of(weights, [&](const auto& part) { return part[fold] != 0; });
    }
};

class FoldedPlan : public FilterPlan {
public:
    explicit FoldedPlan(const FilterBank& bank) : m_sizes(bank.sizes)
    {
        // Ring by ring, so that a smaller filter uses the first of them.
        std::vector<Fold> folds;
        for (int a = 0; a <= bank.sizes.back() / 2; ++a) {
            for (int b = 0; b <= a; ++b)
                folds.push_back({a, b});
        }
        mixes.resize(bank.filters.size());
        std::vector<Components> components;
        components.reserve(symmetries.size());
        for (const Symmetry& symmetry : symmetries)
            components.push_back(componentsOf(bank, folds, symmetry));

        std::vector<size_t> chosen;
        int sums = 0;
        for (size_t fold = 0; fold < folds.size(); ++fold) {
            const auto own =
                int(std::ranges::count_if(components, [&](const Components& any) { return any.use(fold); }));
            if (sums + own > kernels::FoldBatch::mostSums) {
                addBatch(folds, std::exchange(chosen, {}), components);
                sums = 0;
            }
            if (own > 0)
                chosen.push_back(fold);
            sums += own;
        }
        if (!chosen.empty())
            addBatch(folds, chosen, components);
    }

    void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                 kernels::Rows components) const override
    {
        const auto isNeeded = [&](const kernels::FoldBatch& batch) {
            return batch.folds[0].a <= m_sizes[sizeCount - 1] / 2;
        };
        const auto needed = std::span(m_batches).first(std::ranges::count_if(m_batches, isNeeded));
        kernels::foldedResponses(&image.pixels[image.index(y, x)], image.stride, needed, width, components);
    }

private:
    Components componentsOf(const FilterBank& bank, const std::vector<Fold>& folds, const Symmetry& symmetry)
    {
        Components components{componentCount};
        for (size_t f = 0; f < bank.filters.size(); ++f) {
            const std::vector<double> weights = foldedWeights(bank.filters[f], folds, symmetry);
            if (norm(weights) == 0)
                continue;
            const kernels::WeightedRow shared = shareDirection(components.weights, weights);
            mixes[f].push_back({componentCount + shared.row, shared.weight});
        }
        componentCount += int(components.weights.size());
        return components;
    }

    void addBatch(const std::vector<Fold>& folds, const std::vector<size_t>& chosen,
                  const std::vector<Components>& components)
    {
        kernels::FoldBatch& batch = m_batches.emplace_back();
        for (const size_t fold : chosen)
            batch.folds.push_back(folds[fold]);
        int sums = 0;
        for (size_t s = 0; s < symmetries.size(); ++s) {
            std::vector<size_t> used;
            for (size_t i = 0; i < chosen.size(); ++i) {
                if (components[s].use(chosen[i])) {
                    batch.folds[i].*symmetries[s].row = sums + int(used.size());
                    used.push_back(chosen[i]);
                }
            }
            addGroups(components[s], used, sums);
            sums += int(used.size());
        }
    }

    /// The first batch sets every component. Later ones add to those of the sizes that reach so far out.
    void addGroups(const Components& components, const std::vector<size_t>& used, int firstSum)
    {
        const bool adds = m_batches.size() > 1;
        const auto reach = [&](int part) {
            int sums = int(used.size());
            while (sums > 0 && components.weights[part][used[sums - 1]] == 0)
                --sums;
            return sums;
        };
        const int count = int(components.weights.size());
        int first = 0;
        while (adds && first < count && reach(first) == 0)
            ++first;
        for (int groups = divideUp(count - first, kernels::FoldGroup::mostOutputs); groups > 0; --groups) {
            kernels::FoldGroup group{.firstOutput = components.first + first,
                                     .outputs = (count - first) / groups,
                                     .firstSum = firstSum,
                                     .adds = adds};
            for (int part = first; part < first + group.outputs; ++part)
                group.sums = std::max(group.sums, reach(part));
            for (int sum = 0; sum < group.sums; ++sum) {
                for (int part = first; part < first + group.outputs; ++part)
                    group.weights.push_back(float(components.weights[part][used[sum]]));
            }
            first += group.outputs;
            multipliesPerPixel += int(group.weights.size());
            m_batches.back().groups.push_back(std::move(group));
        }
    }

    std::vector<int> m_sizes;
    std::vector<kernels::FoldBatch> m_batches;
};

} // namespace

std::unique_ptr<FilterPlan> foldedPlan(const FilterBank& bank)
{
    return std::make_unique<FoldedPlan>(bank);
}

} // namespace hmax
