#pragma once

#include "core/settings/Options.h"

#include <vector>

namespace hmax {

/// The kernel column(r) * row(c), which takes two 1-D passes to apply.
struct SeparableTerm {
    std::vector<double> column;
    std::vector<double> row;
};

/// A weight on the integral image whose region ends at offset (row, column) from the window's centre.
struct Impulse {
    int row = 0;
    int column = 0;
    double weight = 0;
    bool between = false; ///< At 45 degrees: the region ends in that pixel and the next one of its row.
};

struct GaborShape {
    int size = 0;
    double theta = 0;  ///< Radians; 0 responds to vertical bars.
    double lambda = 0; ///< Pixels.
    double sigma = 0;  ///< Pixels.
    double gamma = 0;
};

/// An S1 filter: its effective kernel, and the cheaper form in which its method applies it.
struct Filter {
    GaborShape shape;
    std::vector<double> taps;         ///< size x size, row-major, zero mean and unit norm.
    std::vector<SeparableTerm> terms; ///< Separable and SVD. They sum to `taps`; the last removes the mean.
    std::vector<Impulse> impulses;    ///< Box: the sparse derivative of `taps`.
    bool tilted = false;              ///< Box: the impulses are on the 45 degree integral image.

    /// By the method's plain definition, for this filter alone.
    int multipliesPerPixel() const;
};

struct FilterBank {
    FilterMethod method = FilterMethod::Exact;
    std::vector<int> sizes;
    int orientations = 0;
    std::vector<Filter> filters;
    bool normalised = true; ///< Otherwise a response is divided by the norm of a white window, which is its side.

    const Filter& at(int sizeIndex, int orientation) const { return filters[sizeIndex * orientations + orientation]; }
};

GaborShape gaborShape(const FilterSettings& settings, int size, int orientation);
Filter makeFilter(const GaborShape& shape, FilterMethod method, int rank);
FilterBank makeFilterBank(const FilterSettings& settings);
/// One centre-surround filter of each size: the difference of Gaussians whose σ are a quarter and a half of the
/// wavelength.
FilterBank makeSpotBank(const FilterSettings& settings);

} // namespace hmax
