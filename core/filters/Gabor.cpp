#include "core/filters/Gabor.h"

#include "core/base/LinearAlgebra.h"

#include <numbers>
#include <numeric>

namespace hmax {

constexpr double twoPi = 2 * std::numbers::pi;

double dot(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double norm(const std::vector<double>& taps)
{
    return std::sqrt(dot(taps, taps));
}

Standardisation standardise(std::vector<double>& taps)
{
    const double mean = std::accumulate(taps.begin(), taps.end(), 0.0) / double(taps.size());
    for (double& tap : taps)
        tap -= mean;
    const double length = norm(taps);
    const double scale = length > 1e-12 ? 1 / length : 0;
    for (double& tap : taps)
        tap *= scale;
    return {mean, scale};
}

std::vector<double> gaborKernel(const GaborShape& shape)
{
    const int radius = shape.size / 2;
    const double cosine = std::cos(shape.theta);
    const double sine = std::sin(shape.theta);
    std::vector<double> taps;
    for (int r = -radius; r <= radius; ++r) {
        for (int c = -radius; c <= radius; ++c) {
            const double u = c * cosine - r * sine;
            const double v = shape.gamma * (c * sine + r * cosine);
            const bool inDisc = 4 * (r * r + c * c) <= shape.size * shape.size;
            taps.push_back(inDisc ? std::exp(-(u * u + v * v) / (2 * shape.sigma * shape.sigma)) *
                                        std::cos(twoPi * u / shape.lambda)
                                  : 0);
        }
    }
    standardise(taps);
    return taps;
}

ComplexFactors complexFactors(const GaborShape& shape)
{
    ComplexFactors factors;
    for (int offset = -shape.size / 2; offset <= shape.size / 2; ++offset) {
        const double envelope = std::exp(-offset * offset / (2 * shape.sigma * shape.sigma));
        const double phase = twoPi * offset / shape.lambda;
        factors.column.push_back(std::polar(envelope, -phase * std::sin(shape.theta)));
        factors.row.push_back(std::polar(envelope, phase * std::cos(shape.theta)));
    }
    return factors;
}

std::vector<SeparableTerm> isotropicTerms(const GaborShape& shape)
{
    const ComplexFactors factors = complexFactors(shape);
    SeparableTerm even;
    SeparableTerm odd;
    for (int i = 0; i < shape.size; ++i) {
        even.column.push_back(factors.column[i].real());
        even.row.push_back(factors.row[i].real());
        odd.column.push_back(-factors.column[i].imag());
        odd.row.push_back(factors.row[i].imag());
    }
    if (norm(odd.column) * norm(odd.row) < 1e-12)
        return {even};
    return {even, odd};
}

std::vector<SeparableTerm> singularTerms(const std::vector<double>& kernel, int size)
{
    std::vector<SeparableTerm> terms;
    for (const SingularDirection& singular : singularDirections(kernel, size, size)) {
        SeparableTerm term{{}, singular.direction};
        for (auto row = kernel.begin(); row != kernel.end(); row += size)
            term.column.push_back(std::inner_product(row, row + size, term.row.begin(), 0.0));
        terms.push_back(std::move(term));
    }
    return terms;
}

std::vector<double> sumOfTerms(const std::vector<SeparableTerm>& terms, int size)
{
    std::vector<double> taps(size_t(size) * size);
    for (const SeparableTerm& term : terms) {
        for (int r = 0; r < size; ++r) {
            for (int c = 0; c < size; ++c)
                taps[r * size + c] += term.column[r] * term.row[c];
        }
    }
    return taps;
}

std::vector<double> spectrum(const std::vector<double>& kernel, int size, int side, double highest)
{
    // Two 1-D passes of a plain transform, since the frequencies are not those of an FFT.
    std::vector<std::complex<double>> waves;
    for (int f = 0; f < side; ++f) {
        for (int i = 0; i < size; ++i)
            waves.push_back(std::polar(1.0, -twoPi * highest * (2.0 * f / (side - 1) - 1) * i));
    }
    std::vector<std::complex<double>> alongRows;
    for (auto wave = waves.begin(); wave != waves.end(); wave += size) {
        for (auto row = kernel.begin(); row != kernel.end(); row += size)
            alongRows.push_back(std::inner_product(row, row + size, wave, std::complex<double>()));
    }
    std::vector<double> magnitudes;
    for (auto wave = waves.begin(); wave != waves.end(); wave += size) {
        for (auto column = alongRows.begin(); column != alongRows.end(); column += size)
            magnitudes.push_back(std::abs(std::inner_product(column, column + size, wave, std::complex<double>())));
    }
    return magnitudes;
}

} // namespace hmax
