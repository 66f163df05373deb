#pragma once

#include "core/filters/Filter.h"

#include <complex>

namespace hmax {

/// g = exp(-(u^2 + gamma^2 v^2) / 2 sigma^2) cos(2 pi u / lambda), with u = c cos(theta) - r sin(theta) and
/// v = c sin(theta) + r cos(theta); zero outside the disc of radius size / 2; then standardised.
std::vector<double> gaborKernel(const GaborShape& shape);

/// With gamma = 1 and no disc, g = Re(column(r) row(c)).
struct ComplexFactors {
    std::vector<std::complex<double>> column;
    std::vector<std::complex<double>> row;
};

ComplexFactors complexFactors(const GaborShape& shape);

/// Re(column row) as real terms: two, or one where a factor is real.
std::vector<SeparableTerm> isotropicTerms(const GaborShape& shape);

/// The singular terms of a kernel, largest first. Rows have unit norm, so a column's norm is the singular value.
std::vector<SeparableTerm> singularTerms(const std::vector<double>& kernel, int size);

std::vector<double> sumOfTerms(const std::vector<SeparableTerm>& terms, int size);

struct Standardisation {
    double mean = 0;
    double scale = 0;
};

/// taps = (taps - mean) * scale, for zero mean and unit norm.
Standardisation standardise(std::vector<double>& taps);

double norm(const std::vector<double>& taps);
double dot(const std::vector<double>& a, const std::vector<double>& b);

/// The magnitude of a kernel's Fourier transform on a side x side grid, from -highest to +highest cycles a pixel.
std::vector<double> spectrum(const std::vector<double>& kernel, int size, int side, double highest);

} // namespace hmax
