#pragma once

#include "core/network/Pipeline.h"

#include <optional>

namespace hmax {

// The arithmetic of single units, done again in double precision from the layers below them.

/// A rectangle on the retina.
struct Field {
    double top = 0;
    double left = 0;
    double bottom = 0;
    double right = 0;

    static Field of(const Stack& grid, Span rows, Span cols);
};

struct Cell {
    int scale = 0; ///< Or band.
    int plane = 0;
    int y = 0;
    int x = 0;
};

struct S1Inspection {
    Cell cell;
    Field field; ///< The pixels under the kernel.
    std::vector<double> window;
    std::vector<double> kernel;
    double sum = 0;
    double norm = 0;
    bool supported = true; ///< Otherwise the unit lies in the rim that gets no response.
    double response = 0;   ///< |sum| / norm
    double threshold = 0;  ///< Of inhibition.
    double value = 0;      ///< After inhibition.
};

struct C1Inspection {
    Cell cell;
    Field field;
    std::vector<Stack> pooled;  ///< The S1 cells of each scale.
    std::optional<Cell> winner; ///< The first of the greatest.
    double response = unknown;  ///< The maximum or the mean.
    double value = unknown;     ///< After the power, inhibition, rounding and quantization.
};

struct S2Inspection {
    int unit = 0;
    WindowPlace place;
    Field field;
    Stack window; ///< As it is compared, like the prototype.
    Stack prototype;
    Stack terms; ///< (x - p)^2, |x - p| or x p
    double sum = 0;
    double distance = 0; ///< With what PCA lost; 1 - sum for the dot product.
};

S1Inspection inspectS1(const Result& result, Cell cell);
C1Inspection inspectC1(const Result& result, Cell cell);
S2Inspection inspectS2(const Result& result, int unit, WindowPlace place);

/// A unit, and below it those that drive it most, down to the pixels.
struct Path {
    std::optional<S2Inspection> s2;
    std::optional<C1Inspection> c1;
    std::optional<S1Inspection> s1;
    /// Under an S2 unit: for each position of its window, the S1 unit that won in the strongest orientation.
    std::vector<Cell> winners;
};

/// Which unit is meant. Positions are shares of the retina, from its top left corner.
struct UnitChoice {
    Stage stage = Stage::S1; ///< S1, C1, S2, or C2 for the place where the prototype matches best.
    int scale = 0;
    int plane = 0;
    int unit = 0;
    double y = 0.5;
    double x = 0.5;
};

/// The S1 or C1 cell nearest to the choice. None if that map is empty.
std::optional<Cell> cellOf(const Result& result, const UnitChoice& choice);
Path tracePath(const Result& result, const UnitChoice& choice);

} // namespace hmax
