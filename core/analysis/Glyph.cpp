#include "core/analysis/Glyph.h"

#include "core/backends/Matching.h"

#include <algorithm>

namespace hmax {
namespace {

/// At its full strength, whatever the contrast of the picture that it was cut from. Colours stay as they are.
void paste(const Stack& part, bool hasColours, int top, int left, Stack& glyph)
{
    const int filters = part.planes() - (hasColours ? Shape::colourPlanes : 0);
    const float strongest = std::max(1e-12F, std::ranges::max(part.values().first(filters * part.cells())));
    for (int plane = 0; plane < part.planes(); ++plane) {
        for (int y = 0; y < part.rows(); ++y) {
            for (int x = 0; x < part.cols(); ++x)
                glyph.at(plane, top + y, left + x) = part.at(plane, y, x) / (plane < filters ? strongest : 1);
        }
    }
}

/// Each direction at its strongest speed.
Stack overSpeeds(const Stack& prototype, int directions)
{
    Stack strongest(directions, prototype.y(), prototype.x(), 0);
    for (int plane = 0; plane < prototype.planes(); ++plane) {
        const std::span<float> kept = strongest.plane(plane % directions);
        std::ranges::transform(kept, prototype.plane(plane), kept.begin(), std::ranges::max);
    }
    return strongest;
}

} // namespace

const Shape& shapeUnder(const Result& result, int layer)
{
    const int source = std::max(inputLayer, sourceOf(result.settings(), layer));
    const int lower = matchBelow(result.settings(), source);
    return lower < 0 ? result.at(source).shape : shapeUnder(result, lower);
}

std::optional<Stack> glyphOf(const Result& result, int match, int unit)
{
    constexpr int mostCells = 48;
    const Settings& settings = result.settings();
    Stack prototype = result.at(match).matching->matcher().prototype(unit);
    const int source = sourceOf(settings, match);
    if (result.at(source).shape.meaning == Planes::Angles)
        return prototype;
    if (result.at(source).shape.meaning == Planes::Directions)
        return overSpeeds(prototype, result.at(source).shape.directions());
    const int lower = matchBelow(settings, source);
    if (lower < 0 || result.at(lower).shape.planes != prototype.planes())
        return {};

    std::optional<Stack> glyph;
    for (int y = 0; y < prototype.rows(); ++y) {
        for (int x = 0; x < prototype.cols(); ++x) {
            const std::optional<Stack> part = glyphOf(result, lower, strongestPlane(prototype, y, x));
            if (!part || part->rows() * prototype.rows() > mostCells)
                return {};
            const Axis cells = Axis::centred(part->rows() * prototype.rows());
            if (!glyph)
                glyph.emplace(part->planes(), cells, cells);
            paste(*part, shapeUnder(result, match).hasColours, y * part->rows(), x * part->cols(), *glyph);
        }
    }
    return glyph;
}

} // namespace hmax
