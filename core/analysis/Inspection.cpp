#include "core/analysis/Inspection.h"

#include "core/analysis/MatchedLayer.h"

#include <algorithm>

namespace hmax {
namespace {

/// The chosen prototype's best window, or the one in the same band that covers the chosen point and no unknown cell.
std::optional<Cell> windowOf(const Result& result, const MatchedLayer& matched, const UnitChoice& choice)
{
    const Match& match = matched.best(choice.plane);
    if (!match.found())
        return {};
    const int side = matched.dictionary().sideOf(choice.plane);
    const MatchBorder border = matched.matcher().settings().border;
    WindowPlace place = match.place;
    if (!choice.atBestMatch && choice.layer == matched.index()) {
        const Stack& band = (*matched.afferent().maps)[place.band];
        const auto [tops, lefts] = allowedPlaces(band, knownRectangle(band), side, border);
        const auto first = [&](const Axis& cells, double position, Span allowed) {
            const int nearest = cells.cellAt(position - (side - 1) / 2.0 * cells.spacing);
            return std::clamp(nearest, allowed.begin, allowed.end - 1);
        };
        place.top = first(band.y(), (choice.y - 0.5) * result.image().y().extent(), tops);
        place.left = first(band.x(), (choice.x - 0.5) * result.image().x().extent(), lefts);
    }
    const int before = overhang(side, border);
    return Cell{place.band, choice.plane, place.top + before, place.left + before};
}

Explanation explained(const Result& result, int layer, Cell cell)
{
    const Activity& from = result.at(sourceOf(result.settings(), layer));
    return result.network.nodes[layer].layer->explain(from, result.at(layer), cell);
}

/// Follows every driver of the cells down to the layer that reads the input. Cells that are silent lead nowhere.
std::vector<Cell> winnersUnder(const Result& result, int layer, std::vector<Cell> cells)
{
    constexpr size_t mostFollowed = 1024;
    for (; sourceOf(result.settings(), layer) > inputLayer; layer = sourceOf(result.settings(), layer)) {
        cells.resize(std::min(cells.size(), mostFollowed));
        const bool isMatch = formOf(result.settings(), layer) == Form::Matches;
        std::vector<Cell> below;
        for (const Cell& cell : cells) {
            if (const Explanation unit = explained(result, layer, cell); isMatch || unit.value > 0)
                below.insert(below.end(), unit.drivers.begin(), unit.drivers.end());
        }
        cells = std::move(below);
    }
    return cells;
}

} // namespace

const Path::Step* Path::in(int layer) const
{
    const auto step = std::ranges::find(steps, layer, &Step::layer);
    return step == steps.end() ? nullptr : &*step;
}

std::optional<Cell> cellOf(const Result& result, const UnitChoice& choice)
{
    const Stack& maps = result.maps(choice.layer)[choice.scale];
    if (maps.cells() == 0)
        return {};
    const int y = maps.y().cellAt((choice.y - 0.5) * result.image().y().extent());
    const int x = maps.x().cellAt((choice.x - 0.5) * result.image().x().extent());
    return Cell{choice.scale, choice.plane, std::clamp(y, 0, maps.rows() - 1), std::clamp(x, 0, maps.cols() - 1)};
}

Path tracePath(const Result& result, const UnitChoice& choice)
{
    const Settings& settings = result.settings();
    int layer = choice.layer;
    std::optional<Cell> cell;
    if (formOf(settings, layer) == Form::Stored) {
        cell = cellOf(result, choice);
    } else {
        const MatchedLayer matched(result, layer);
        cell = windowOf(result, matched, choice);
        layer = matched.index();
    }

    Path path;
    for (; cell && layer != inputLayer; layer = sourceOf(settings, layer)) {
        const Path::Step& step = path.steps.emplace_back(Path::Step{layer, *cell, explained(result, layer, *cell)});
        const std::vector<Cell>& drivers = step.explanation.drivers;
        if (path.winners.empty() && formOf(settings, layer) == Form::Matches && sourceOf(settings, layer) != inputLayer)
            path.winners = winnersUnder(result, sourceOf(settings, layer), drivers);
        cell = drivers.empty() ? std::nullopt : std::optional(drivers.front());
    }
    return path;
}

double responseOf(const Result& result, const UnitChoice& choice)
{
    if (formOf(result.settings(), choice.layer) == Form::Stored) {
        const std::optional<Cell> cell = cellOf(result, choice);
        return cell ? result.maps(choice.layer)[cell->scale].at(cell->plane, cell->y, cell->x) : unknown;
    }
    const MatchedLayer matched(result, choice.layer);
    return matched.pool() < 0 ? matched.best(choice.plane).distance : result.at(matched.pool()).values[choice.plane];
}

} // namespace hmax
