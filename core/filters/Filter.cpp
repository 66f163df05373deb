#include "core/filters/Filter.h"

#include "core/base/Parallel.h"
#include "core/filters/Box.h"
#include "core/filters/Gabor.h"

#include <cmath>
#include <numbers>

namespace hmax {
namespace {

Filter fromTerms(const GaborShape& shape, std::vector<SeparableTerm> terms)
{
    Filter filter{shape, sumOfTerms(terms, shape.size), std::move(terms), {}};
    const auto [mean, scale] = standardise(filter.taps);
    filter.terms.push_back({std::vector(shape.size, -mean), std::vector(shape.size, 1.0)});
    for (SeparableTerm& term : filter.terms) {
        for (double& tap : term.column)
            tap *= scale;
    }
    return filter;
}

} // namespace

int Filter::multipliesPerPixel() const
{
    if (!impulses.empty())
        return 2; // One weight for the middle bar and one for the pair beside it.
    if (!terms.empty())
        return int(terms.size() - 1) * 2 * shape.size + 1;
    return shape.size * shape.size;
}

GaborShape gaborShape(const FilterSettings& settings, int size, int orientation)
{
    const double k = (size - 7) / 2.0;
    const double lambda = settings.lambda * 2 * size / (4 - 0.05 * k);
    return {size, std::numbers::pi * orientation / settings.orientations, lambda, settings.sigma * lambda,
            settings.gamma};
}

Filter makeFilter(const GaborShape& shape, FilterMethod method, int rank)
{
    switch (method) {
    case FilterMethod::Separable: return fromTerms(shape, isotropicTerms(shape));
    case FilterMethod::Svd: {
        std::vector<SeparableTerm> terms = singularTerms(gaborKernel(shape), shape.size);
        terms.resize(std::min(terms.size(), size_t(rank)));
        return fromTerms(shape, std::move(terms));
    }
    case FilterMethod::Box: return boxFilter(shape);
    case FilterMethod::Exact: break;
    }
    return {shape, gaborKernel(shape), {}, {}};
}

FilterBank makeFilterBank(const FilterSettings& settings)
{
    FilterBank bank{settings.method, settings.sizes, settings.orientations, {}, settings.normalise};
    bank.filters.resize(settings.sizes.size() * settings.orientations);
    parallelFor(int(bank.filters.size()), {}, [&](int i) {
        const GaborShape shape = gaborShape(settings, bank.sizes[i / bank.orientations], i % bank.orientations);
        bank.filters[i] = makeFilter(shape, settings.method, settings.rank);
    });
    return bank;
}

FilterBank makeSpotBank(const FilterSettings& settings)
{
    FilterBank bank{FilterMethod::Exact, settings.sizes, 1, {}, settings.normalise};
    for (const int size : settings.sizes) {
        Filter& filter = bank.filters.emplace_back(Filter{gaborShape(settings, size, 0), {}, {}, {}});
        const double variance = std::pow(filter.shape.lambda / 4, 2);
        for (int y = -size / 2; y <= size / 2; ++y) {
            for (int x = -size / 2; x <= size / 2; ++x) {
                const double exponent = -(x * x + y * y) / (2 * variance);
                filter.taps.push_back(std::exp(exponent) - std::exp(exponent / 4) / 4);
            }
        }
        standardise(filter.taps);
    }
    return bank;
}

} // namespace hmax
