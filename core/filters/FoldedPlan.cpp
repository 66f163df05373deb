// A Gabor filter is unchanged by a half turn, so it splits into four parts, one for each signed sum of
// kernels::Fold. Filters that are mirror images share their parts up to sign, and all sizes share the sums.
// With four orientations that leaves a seventh of the multiplies.
#include "core/filters/FilterPlan.h"
#include "core/filters/Gabor.h"

#include <algorithm>
#include <array>
#include <numeric>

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

class FoldedPlan : public FilterPlan {
public:
    explicit FoldedPlan(const FilterBank& bank) : m_sizes(bank.sizes)
    {
        for (int a = 0; a <= bank.sizes.back() / 2; ++a) {
            for (int b = 0; b <= a; ++b)
                m_folds.push_back({a, b, -1, -1, -1, -1});
        }
        mixes.resize(bank.filters.size());
        for (const Symmetry& symmetry : symmetries)
            addComponents(bank, symmetry);
    }

    void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                 kernels::Rows components) const override
    {
        thread_local Buffer<float> sums;
        sums.resize(size_t(m_sumRows) * kernels::foldWidth, 0.0F);
        const int radius = m_sizes[sizeCount - 1] / 2;
        const auto folds = std::span(m_folds).first((radius + 1) * (radius + 2) / 2);
        for (int done = 0; done < width; done += kernels::foldWidth) {
            const int count = std::min(kernels::foldWidth, width - done);
            kernels::fold(&image.pixels[image.index(y, x + done)], image.stride, folds, count, sums.data());
            for (const Group& group : m_groups) {
                if (group.smallestSize < sizeCount)
                    kernels::weightedSums(sums.data(), group.offsets, group.weights, count,
                                          {components[group.firstComponent] + done, components.stride});
            }
        }
    }

private:
    /// Components of neighbouring sizes that are computed together, over the sums that any of them uses.
    struct Group {
        int firstComponent = 0;
        int smallestSize = 0;
        std::vector<int> offsets{};
        std::vector<float> weights{};
    };

    void addComponents(const FilterBank& bank, const Symmetry& symmetry)
    {
        std::vector<std::vector<double>> parts;
        std::vector<int> sizeOfPart;
        for (size_t f = 0; f < bank.filters.size(); ++f) {
            const std::vector<double> weights = foldedWeights(bank.filters[f], m_folds, symmetry);
            if (norm(weights) == 0)
                continue;
            const kernels::WeightedRow shared = shareDirection(parts, weights);
            sizeOfPart.resize(parts.size(), int(f) / bank.orientations);
            mixes[f].push_back({componentCount + shared.row, shared.weight});
        }
        constexpr size_t groupSize = 6;
        for (size_t first = 0; first < parts.size(); first += groupSize) {
            const auto members = std::span(parts).subspan(first, std::min(groupSize, parts.size() - first));
            addGroup({componentCount + int(first), sizeOfPart[first]}, members, symmetry);
        }
        componentCount += int(parts.size());
    }

    void addGroup(Group group, std::span<const std::vector<double>> parts, const Symmetry& symmetry)
    {
        std::vector<size_t> used;
        for (size_t i = 0; i < m_folds.size(); ++i) {
            if (std::ranges::none_of(parts, [&](const auto& part) { return part[i] != 0; }))
                continue;
            int& row = m_folds[i].*symmetry.row;
            if (row < 0)
                row = m_sumRows++;
            used.push_back(i);
            group.offsets.push_back(row * kernels::foldWidth);
        }
        for (const std::vector<double>& part : parts) {
            for (const size_t i : used)
                group.weights.push_back(float(part[i]));
        }
        multipliesPerPixel += int(group.weights.size());
        m_groups.push_back(std::move(group));
    }

    std::vector<int> m_sizes;
    std::vector<Fold> m_folds; ///< Ring by ring, so that a smaller filter uses a prefix.
    std::vector<Group> m_groups;
    int m_sumRows = 0;
};

} // namespace

std::unique_ptr<FilterPlan> foldedPlan(const FilterBank& bank)
{
    return std::make_unique<FoldedPlan>(bank);
}

} // namespace hmax
