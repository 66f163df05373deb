#include "core/filters/Box.h"

#include "core/filters/Gabor.h"

#include <algorithm>
#include <numbers>

namespace hmax {
namespace {

/// The cells with p in (p0, p1] and q in (q0, q1]. Upright, (p, q) = (r, c); tilted, (r + c, r - c).
struct Box {
    int p0, p1, q0, q1;

    Box transposed() const { return {q0, q1, p0, p1}; }
};

/// The cells on each side of the middle one, in a bar of about this width.
int halfWidth(double width)
{
    return int(std::lround((width - 1) / 2));
}

std::pair<Box, Box> uprightBars(const GaborShape& shape)
{
    const int radius = shape.size / 2;
    const int middle = std::clamp(halfWidth(shape.lambda / 2), 0, radius - 1);
    const int outer = std::clamp(halfWidth(3 * shape.lambda / 2), middle + 1, radius);
    return {{-radius - 1, radius, -middle - 1, middle}, {-radius - 1, radius, -outer - 1, outer}};
}

/// A wavelength spans sqrt(2) lambda diagonals. The window's corners cut long bars short, so the three together are
/// 1.15 wavelengths wide, which correlates best with the Gabor filter.
std::pair<Box, Box> tiltedBars(const GaborShape& shape)
{
    const int reach = shape.size - 1;
    const double wavelength = shape.lambda * std::numbers::sqrt2;
    const int middle = std::clamp(halfWidth(wavelength / 2), 0, reach / 3);
    const int outer = std::clamp(halfWidth(1.15 * wavelength), middle + 1, reach - 1);
    const int length = reach - outer;
    return {{-length - 1, length, -middle - 1, middle}, {-length - 1, length, -outer - 1, outer}};
}

std::vector<double> covered(const Box& box, int size, bool tilted)
{
    std::vector<double> cells;
    for (int r = -size / 2; r <= size / 2; ++r) {
        for (int c = -size / 2; c <= size / 2; ++c) {
            const int p = tilted ? r + c : r;
            const int q = tilted ? r - c : c;
            cells.push_back(p > box.p0 && p <= box.p1 && q > box.q0 && q <= box.q1 ? 1 : 0);
        }
    }
    return cells;
}

/// Where p + q is odd, the corner lies between two pixels of a row.
Impulse tiltedCorner(int p, int q, double weight)
{
    const int between = (p + q) & 1;
    return {.row = (p + q - between) / 2, .column = (p - q - between) / 2, .weight = weight, .between = between == 1};
}

void addCorners(Filter& filter, const Box& box, double weight)
{
    for (const int p : {box.p0, box.p1}) {
        for (const int q : {box.q0, box.q1}) {
            const double signedWeight = (p == box.p1) == (q == box.q1) ? weight : -weight;
            filter.impulses.push_back(filter.tilted ? tiltedCorner(p, q, signedWeight) : Impulse{p, q, signedWeight});
        }
    }
}

} // namespace

Filter boxFilter(const GaborShape& shape)
{
    const long eighths = std::lround(shape.theta * 4 / std::numbers::pi);
    Filter filter{shape, {}, {}, {}, eighths % 2 == 1};
    auto [middle, outer] = filter.tilted ? tiltedBars(shape) : uprightBars(shape);
    if (eighths >= 2) {
        middle = middle.transposed();
        outer = outer.transposed();
    }

    const std::vector<double> inMiddle = covered(middle, shape.size, filter.tilted);
    const std::vector<double> inOuter = covered(outer, shape.size, filter.tilted);
    const double balance = dot(inMiddle, inMiddle) / dot(inOuter, inOuter);
    for (size_t i = 0; i < inMiddle.size(); ++i)
        filter.taps.push_back(inMiddle[i] - balance * inOuter[i]);
    const double scale = standardise(filter.taps).scale;
    addCorners(filter, middle, scale);
    addCorners(filter, outer, -balance * scale);
    return filter;
}

} // namespace hmax
