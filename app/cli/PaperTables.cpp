#include "app/cli/PaperTables.h"

#include "widgets/Translation.h"

namespace hmax {

std::vector<PaperRow> paperTable(int table)
{
    const PaperRow baseline{tr("Baseline"), {}, 39.034, 0.44};
    switch (table) {
    case 2:
        return {baseline,
                {tr("Separable"), {"s1.method=separable"}, 39.492, 0.91},
                {tr("SVD"), {"s1.method=svd"}, 39.698, 0.91},
                {tr("Box"), {"s1.method=box"}, 34.772, 1.15}};
    case 3: return {baseline, {tr("C1 in 4 levels"), {"c1.levels=4"}, 40.760, 0.64}};
    case 5:
        return {baseline,
                {tr("Subsampling"), {"s2.sampling=grid"}, 38.28},
                {tr("PCA, K = 6"), {"s2.pca=count"}, 35.89},
                {tr("PCA, 99.9%"), {"s2.pca=variance"}, 35.89}};
    case 6:
        return {baseline,
                {tr("Log"), {"c2.output=log"}, 40.87, 0.36},
                {tr("Binarization"), {"c2.levels=2"}, 31.428, 0.98},
                {tr("Log and binarization"), {"c2.output=log", "c2.levels=2"}, 32.480, 0.56},
                {tr("C2 in 4 levels"), {"c2.levels=4"}, 37.392, 0.63},
                {tr("C2 in 8 levels"), {"c2.levels=8"}, 38.524, 0.49},
                {tr("C1 in 4 levels, C2 in 2"), {"c1.levels=4", "c2.levels=2"}, 32.454, 0.56}};
    case 7: break;
    default: return {};
    }

    constexpr std::array counts{"s2.prototypes_per_size=500", "s2.prototypes_per_size=1000",
                                "s2.prototypes_per_size=2000"};
    constexpr std::array levels{"c2.levels=0", "c2.levels=2", "c2.levels=4", "c2.levels=8"};
    constexpr std::array accuracies{39.034, 31.428, 37.39, 38.524, 41.730, 35.21,
                                    39.99,  40.84,  42.46, 37.02,  41.37,  42.32};
    constexpr std::array deviations{0.44, 0.98, 0.63, 0.49, 0.68, 0.63, 0.34, 0.36, 0.32, 0.46, 0.35, 0.27};
    std::vector<PaperRow> rows;
    for (size_t i = 0; i < accuracies.size(); ++i) {
        const int count = 500 << i / levels.size();
        const size_t level = i % levels.size();
        rows.push_back({level == 0 ? tr("%1 a size").arg(count) : tr("%1 a size, %2 levels").arg(count).arg(1 << level),
                        {counts[i / levels.size()], levels[level]},
                        accuracies[i],
                        deviations[i]});
    }
    return rows;
}

} // namespace hmax
