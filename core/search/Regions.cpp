#include "core/search/Regions.h"

#include <algorithm>
#include <tuple>

namespace hmax {

std::vector<std::vector<int>> windowsByRegion(const Canvas& canvas, const std::vector<int>& windows, int side, int grid,
                                              double height, double width)
{
    if (grid == 1)
        return {windows};
    std::vector<std::vector<int>> regions(size_t(grid) * grid);
    const double middle = (side - 1) / 2.0;
    const auto cell = [&](double position, double extent) {
        return std::clamp(int((position / extent + 0.5) * grid), 0, grid - 1);
    };
    for (const int window : windows) {
        const WindowPlace place = canvas.placeOf(window);
        const Stack& band = canvas.bands()[place.band];
        regions[cell(band.y().centre(place.top + middle), height) * grid +
                cell(band.x().centre(place.left + middle), width)]
            .push_back(window);
    }
    return regions;
}

void poolRegions(std::vector<Match>& units, int finestGrid)
{
    const auto regionsBefore = [](int grid) { return (grid * grid - 1) / 3; };
    const size_t prototypes = units.size() / regionsBefore(2 * finestGrid);
    const auto rank = [](const Match& match) {
        return std::tuple(match.code, match.distance, match.place.band, match.place.top, match.place.left);
    };
    for (int grid = finestGrid; grid > 1; grid /= 2) {
        for (int cell = 0; cell < grid * grid; ++cell) {
            const Match* child = &units[prototypes * (regionsBefore(grid) + cell)];
            Match* parent =
                &units[prototypes * (regionsBefore(grid / 2) + cell / grid / 2 * (grid / 2) + cell % grid / 2)];
            for (size_t p = 0; p < prototypes; ++p) {
                if (child[p].found() && (!parent[p].found() || rank(child[p]) < rank(parent[p])))
                    parent[p] = child[p];
            }
        }
    }
}

} // namespace hmax
