// Each term is a pass down the columns and a pass along the resulting row. Mirror-image filters have the
// same terms up to sign, and terms with the same column filter share the first pass.
#include "core/filters/FilterPlan.h"
#include "core/filters/Gabor.h"
#include "core/kernels/Separable.h"

#include <algorithm>

namespace hmax {
namespace {

class SeparablePlan : public FilterPlan {
public:
    explicit SeparablePlan(const FilterBank& bank)
    {
        for (size_t sizeIndex = 0; sizeIndex < bank.sizes.size(); ++sizeIndex)
            addSize(std::span(bank.filters).subspan(sizeIndex * bank.orientations, bank.orientations));
    }

    void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                 kernels::Rows components) const override
    {
        thread_local Buffer<float> firstPass;
        for (const Passes& passes : std::span(m_passes).first(sizeCount)) {
            const int radius = passes.size / 2;
            const Span centres{std::max(x, image.cols.begin + radius), std::min(x + width, image.cols.end - radius)};
            // The first pass starts at a whole vector, where its loads are aligned.
            const int left = x - wholeVectors(x + radius - centres.begin);
            const int covered = centres.end + radius - left;
            const int stride = wholeVectors(covered) + vectorSlack;
            if (centres.size() == 0)
                continue;
            firstPass.resize(std::max(firstPass.size(), size_t(passes.columnCount) * stride), 0.0F);
            const kernels::Rows columns{firstPass.data(), stride};
            kernels::foldedSums(&image.pixels[image.index(y, left)], image.stride, passes.columns, covered, columns);
            for (const RowPass& pass : passes.second)
                kernels::foldedSums(columns[pass.column] + centres.begin - left, 1, pass.taps, centres.size(),
                                    {components[pass.component] + centres.begin - x, 0});
        }
    }

private:
    struct RowPass {
        int column = 0;
        int row = 0;
        int component = 0;
        kernels::FoldedFilters<float> taps;
    };

    struct Passes {
        int size = 0;
        int columnCount = 0;
        kernels::FoldedFilters<float> columns;
        std::vector<RowPass> second;
    };

    void addSize(std::span<const Filter> filters)
    {
        std::vector<RowPass> second;
        std::vector<std::vector<double>> columns;
        std::vector<std::vector<double>> rows;
        for (const Filter& filter : filters) {
            std::vector<kernels::WeightedRow>& mix = mixes.emplace_back();
            for (const SeparableTerm& term : filter.terms) {
                if (norm(term.column) * norm(term.row) < 1e-9)
                    continue;
                const kernels::WeightedRow column = shareDirection(columns, term.column);
                const kernels::WeightedRow row = shareDirection(rows, term.row);
                auto pass = std::ranges::find_if(
                    second, [&](const RowPass& known) { return known.column == column.row && known.row == row.row; });
                if (pass == second.end()) {
                    pass = second.insert(pass, {column.row, row.row, componentCount++,
                                                kernels::FoldedFilters<float>({&rows[row.row], 1})});
                    multipliesPerPixel += pass->taps.multiplies();
                }
                mix.push_back({pass->component, column.weight * row.weight});
            }
        }
        m_passes.push_back({filters.front().shape.size, int(columns.size()), kernels::FoldedFilters<float>(columns),
                            std::move(second)});
        multipliesPerPixel += m_passes.back().columns.multiplies();
    }

    std::vector<Passes> m_passes;
};

} // namespace

std::unique_ptr<FilterPlan> separablePlan(const FilterBank& bank)
{
    return std::make_unique<SeparablePlan>(bank);
}

} // namespace hmax
