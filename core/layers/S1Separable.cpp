// Each term is a pass down the columns and a pass along the resulting row. Mirror-image filters have the
// same terms up to sign, and terms with the same column filter share the first pass.
#include "core/filters/Gabor.h"
#include "core/layers/S1Plan.h"

#include <algorithm>
#include <numeric>

namespace hmax {
namespace {

class SeparablePlan : public S1Plan {
public:
    explicit SeparablePlan(const FilterBank& bank) : m_rowOffsets(bank.sizes.back())
    {
        std::iota(m_rowOffsets.begin(), m_rowOffsets.end(), 0);
        for (size_t sizeIndex = 0; sizeIndex < bank.sizes.size(); ++sizeIndex)
            addSize(std::span(bank.filters).subspan(sizeIndex * bank.orientations, bank.orientations));
    }

    void respond(const PaddedImage& image, int y, int x, int width, int sizeCount,
                 kernels::Rows components) const override
    {
        thread_local Buffer<float> firstPass;
        thread_local std::vector<int> columnOffsets;
        columnOffsets.clear();
        for (const int row : m_rowOffsets)
            columnOffsets.push_back(row * image.stride);
        for (const Passes& passes : std::span(m_passes).first(sizeCount)) {
            if (passes.second.empty())
                continue;
            // The first pass starts at a whole vector, where its loads are aligned.
            const int radius = passes.size / 2;
            const int lead = wholeVectors(radius);
            const int stride = wholeVectors(lead + width + radius) + vectorSlack;
            firstPass.resize(std::max(firstPass.size(), passes.columns.size() / passes.size * stride), 0.0F);
            const kernels::Rows columns{firstPass.data(), stride};
            kernels::weightedSums(&image.pixels[image.index(y - radius, x - lead)],
                                  std::span(columnOffsets).first(passes.size), passes.columns, lead + width + radius,
                                  columns);
            for (const RowPass& pass : passes.second)
                kernels::weightedSums(columns[pass.column] + lead - radius, std::span(m_rowOffsets).first(passes.size),
                                      pass.taps, width, {components[pass.component], components.stride});
        }
    }

private:
    struct RowPass {
        int column = 0;
        int row = 0;
        int component = 0;
        std::vector<float> taps;
    };

    struct Passes {
        int size = 0;
        std::vector<float> columns{};
        std::vector<RowPass> second{};
    };

    void addSize(std::span<const Filter> filters)
    {
        Passes passes{filters.front().shape.size};
        std::vector<std::vector<double>> columns;
        std::vector<std::vector<double>> rows;
        for (const Filter& filter : filters) {
            std::vector<kernels::WeightedRow>& mix = mixes.emplace_back();
            for (const SeparableTerm& term : filter.terms) {
                if (norm(term.column) * norm(term.row) < 1e-9)
                    continue;
                const kernels::WeightedRow column = shareDirection(columns, term.column);
                const kernels::WeightedRow row = shareDirection(rows, term.row);
                auto pass = std::ranges::find_if(passes.second, [&](const RowPass& known) {
                    return known.column == column.row && known.row == row.row;
                });
                if (pass == passes.second.end())
                    pass = passes.second.insert(
                        pass, {column.row, row.row, componentCount++, {rows[row.row].begin(), rows[row.row].end()}});
                mix.push_back({pass->component, column.weight * row.weight});
            }
        }
        for (const std::vector<double>& column : columns)
            passes.columns.insert(passes.columns.end(), column.begin(), column.end());
        multipliesPerPixel += int(columns.size() + passes.second.size()) * passes.size;
        m_passes.push_back(std::move(passes));
    }

    std::vector<int> m_rowOffsets;
    std::vector<Passes> m_passes;
};

} // namespace

std::unique_ptr<S1Plan> separablePlan(const FilterBank& bank)
{
    return std::make_unique<SeparablePlan>(bank);
}

} // namespace hmax
