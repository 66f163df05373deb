#include "widgets/figure/FigureParts.h"

namespace hmax {
namespace {

struct Found {
    const Block* block = nullptr;
    QString title; ///< Its own, or that of the nearest block around it that has one.
};

/// As Part counts them.
void list(const Block& block, const QString& outerTitle, std::vector<Found>& found)
{
    const QString title = block.title.isEmpty() ? outerTitle : block.title;
    found.push_back({&block, title});
    for (const Block& child : block.children)
        list(child, title, found);
}

std::vector<Found> blocksOf(const Figure& figure)
{
    std::vector<Found> found;
    list(figure.root, {}, found);
    return found;
}

Mosaic tileAlone(const Mosaic& mosaic, Tile tile)
{
    tile.row = tile.column = 0;
    tile.caption.clear();
    tile.selected = false;
    Mosaic alone = mosaic;
    alone.rowLabels = alone.columnLabels = alone.columnNotes = {};
    alone.labelRoom.clear();
    alone.colorBar = mosaic.scale.map != ColorMap::Grey && tile.style == Tile::Style::Cells;
    alone.scale.low /= tile.gain;
    alone.scale.high /= std::exchange(tile.gain, 1);
    alone.tiles = {tile};
    return alone;
}

double areaOf(const QRectF& rect)
{
    return rect.width() * rect.height();
}

} // namespace

std::optional<Part> partAt(const Figure& figure, const HitMap& drawn, std::optional<QPointF> point)
{
    const std::vector<Found> blocks = blocksOf(figure);
    std::optional<Part> part;
    for (int index = 0; index < int(std::min(blocks.size(), drawn.blocks.size())); ++index) {
        const auto& content = blocks[index].block->content;
        if (std::holds_alternative<std::monostate>(content) || std::holds_alternative<Note>(content) ||
            std::holds_alternative<Diagram>(content))
            continue;
        const QRectF& rect = drawn.blocks[index];
        if (point ? rect.contains(*point) : !part || areaOf(rect) > areaOf(drawn.blocks[part->block]))
            part = Part{.block = index};
    }
    for (const HitMap::TileArea& area : drawn.tiles) {
        const bool inPart = part && area.mosaic == std::get_if<Mosaic>(&blocks[part->block].block->content);
        if (inPart && (point ? area.rect.contains(*point) : area.tile->selected))
            part->tile = int(area.tile - area.mosaic->tiles.data());
    }
    return part;
}

Figure partOf(const Figure& figure, const Part& part)
{
    const std::vector<Found> blocks = blocksOf(figure);
    const auto named = std::ranges::find(blocks, part.name, [](const Found& found) { return found.block->name; });
    const size_t index = part.name.isEmpty() ? part.block : named - blocks.begin();
    if (index >= blocks.size())
        return figure;

    Block alone = *blocks[index].block;
    alone.title = blocks[index].title;
    if (auto* plot = std::get_if<Plot>(&alone.content))
        plot->bare = false;
    if (std::holds_alternative<Table>(alone.content))
        alone.textScale = std::max(alone.textScale, 1.6);
    if (auto* mosaic = std::get_if<Mosaic>(&alone.content)) {
        if (part.tile >= 0 && part.tile < std::ssize(mosaic->tiles) && mosaic->tiles.size() > 1) {
            alone.title = mosaic->tiles[part.tile].name;
            *mosaic = tileAlone(*mosaic, mosaic->tiles[part.tile]);
        }
        mosaic->centred = true;
    }
    return {alone, figure.caption};
}

} // namespace hmax
