#pragma once

#include "core/data/Stack.h"

namespace hmax {

/// How a layer gives its responses.
enum class Form {
    Stored,  ///< As maps.
    Matches, ///< As maps that are too many to keep, and are computed for whatever pools them.
    Values,  ///< As one number a unit.
};

/// What tells the maps of one scale apart.
enum class Planes { Grey, Angles, Directions, Prototypes };

/// The extent of the finest input level.
struct Retina {
    double height = 0;
    double width = 0;
};

struct Grid {
    Axis y;
    Axis x;

    size_t cells() const { return size_t(y.count) * x.count; }
};

struct Scale {
    Grid grid;
    int firstFilter = 0; ///< The finest scale of the filters that it draws on. It relates the scales of two layers.
    /// For a filter's maps, its side and the cells that it slid over. Pooling lays its windows out on those.
    int filterSide = 1;
    Grid filtered = grid;
};

/// A layer's geometry, without its values.
struct Shape {
    Form form = Form::Stored;
    Planes meaning = Planes::Grey;
    int planes = 1;
    std::vector<Scale> scales;
    bool pyramid = false;    ///< Its scales come from shrinking the image, not from growing the filters.
    bool sharedGrids = true; ///< Matches of several sizes have grids of their own.
    Retina retina;
    std::vector<int> speeds{}; ///< For Planes::Directions. The planes count the directions at each speed in turn.

    /// For Planes::Angles: the planes that follow the angles.
    bool hasSpot = false;
    bool hasColours = false;

    /// Red, green, yellow, blue, light and dark.
    static constexpr int colourPlanes = 6;

    int angles() const { return planes - int(hasSpot) - (hasColours ? colourPlanes : 0); }
    int directions() const { return planes / int(speeds.size()); }
    size_t valueCount() const;
    /// The scale that draws on this scale of the filters.
    int scaleFor(int filterScale) const;
};

/// That of an input layer with these levels.
Shape shapeOfLevels(std::span<const Grid> levels);
Shape shapeOfLevels(const Maps& levels);

/// One unit of a layer. In a match, the plane is a prototype.
struct Cell {
    int scale = 0;
    int plane = 0;
    int y = 0;
    int x = 0;
};

/// A rectangle on the retina.
struct Field {
    double top = 0;
    double left = 0;
    double bottom = 0;
    double right = 0;

    static Field of(const Stack& grid, Span rows, Span cols);
};

/// A part of some maps, as a picture. Cells outside the maps are 0.
Stack cropped(const Stack& maps, Span planes, Span rows, Span cols);

Stack summedOverPlanes(const Stack& stack);

/// The first of the greatest.
int strongestPlane(const Stack& maps, int y, int x);

} // namespace hmax
