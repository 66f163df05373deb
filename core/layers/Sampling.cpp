#include "core/layers/Sampling.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// A band of one image, and where in it a prototype of some size fits.
struct Room {
    int image = 0;
    int band = 0;
    Span tops;
    Span lefts;

    int places() const { return tops.size() * lefts.size(); }
};

/// For each image that has room, its bands that have.
std::vector<std::vector<Room>> findRooms(std::span<const Maps> c1, int side, int sourceBand)
{
    std::vector<std::vector<Room>> images;
    for (int image = 0; image < int(c1.size()); ++image) {
        const int bandCount = int(c1[image].size());
        const int chosen = std::min(sourceBand, bandCount);
        std::vector<Room> rooms;
        for (int band = std::max(chosen - 1, 0); band < (chosen == 0 ? bandCount : chosen); ++band) {
            const auto [rows, cols] = knownRectangle(c1[image][band]);
            const Room room{image, band, {rows.begin, rows.end - side + 1}, {cols.begin, cols.end - side + 1}};
            if (room.places() > 0)
                rooms.push_back(room);
        }
        if (!rooms.empty())
            images.push_back(std::move(rooms));
    }
    return images;
}

void cutPrototype(PrototypeSet& set, const Room& room, const Stack& band, const Stack& input, Random& random)
{
    Origin& origin = set.origins.emplace_back();
    origin.image = room.image;
    origin.band = room.band;
    origin.top = room.tops.begin + random.below(room.tops.size());
    origin.left = room.lefts.begin + random.below(room.lefts.size());
    const double centreY = band.y().centre(origin.top + (set.side - 1) / 2.0);
    const double centreX = band.x().centre(origin.left + (set.side - 1) / 2.0);
    origin.centreY = centreY / input.y().extent();
    origin.centreX = centreX / input.x().extent();
    drawThumbnail(origin, input, (set.side + 1) * band.x().spacing);
    for (int plane = 0; plane < set.planes; ++plane) {
        for (int y = 0; y < set.side; ++y) {
            const float* row = band.row(plane, origin.top + y) + origin.left;
            set.values.insert(set.values.end(), row, row + set.side);
        }
    }
}

} // namespace

void drawThumbnail(Origin& origin, const Stack& input, double extent)
{
    const double centreY = origin.centreY * input.y().extent();
    const double centreX = origin.centreX * input.x().extent();
    constexpr int side = Origin::thumbnailSide;
    const Axis samples = Axis::centred(side, extent / side);
    std::array<int, side> columns{};
    for (int x = 0; x < side; ++x)
        columns[x] = std::clamp(input.x().cellAt(centreX + samples.centre(x)), 0, input.cols() - 1);
    for (int y = 0; y < side; ++y) {
        const float* row = input.row(0, std::clamp(input.y().cellAt(centreY + samples.centre(y)), 0, input.rows() - 1));
        for (int x = 0; x < side; ++x) {
            const float grey = row[columns[x]];
            origin.thumbnail[y * side + x] = grey >= 0 ? uint8_t(std::min(grey, 1.0F) * 255) : 128;
        }
    }
}

std::vector<PrototypeSet> samplePrototypes(std::span<const Maps> inputs, std::span<const Maps> c1,
                                           const DictionarySettings& settings)
{
    std::vector<PrototypeSet> sets(settings.sizes.size());
    parallelFor(int(settings.sizes.size()), {}, [&](int s) {
        const int side = settings.sizes[s];
        const std::vector<std::vector<Room>> images = findRooms(c1, side, settings.sourceBand);
        if (images.empty())
            throw Error(Text("No image to learn from has a C1 band of %1 × %1 cells to cut prototypes from. "
                             "Raise input.size, or leave %1 out of s2.sizes.")
                            .arg(side));
        PrototypeSet& set = sets[s];
        set = {side, c1.front().front().planes(), {}, {}};
        set.values.reserve(size_t(settings.prototypesPerSize) * set.length());
        set.origins.reserve(settings.prototypesPerSize);
        for (int i = 0; i < settings.prototypesPerSize; ++i) {
            Random random{settings.seed, side, i};
            const std::vector<Room>& rooms = images[random.below(int(images.size()))];
            const Room& room = rooms[random.below(int(rooms.size()))];
            cutPrototype(set, room, c1[room.image][room.band], inputs[room.image].front(), random);
        }
    });
    return sets;
}

std::pair<Dictionary, int> withPrototypeAt(Dictionary dictionary, const Maps& input, const Maps& c1,
                                           const std::string& imageName, const std::string& imageHash, double centreY,
                                           double centreX, double extent)
{
    PrototypeSet* chosen = nullptr;
    Room place;
    double leastMisfit = INFINITY;
    for (PrototypeSet& set : dictionary.sets) {
        for (const std::vector<Room>& rooms : findRooms({&c1, 1}, set.side, 0)) {
            for (const Room& room : rooms) {
                const Stack& band = c1[room.band];
                const double middle = (set.side - 1) / 2.0;
                const auto nearest = [&](const Axis& cells, double centre, Span allowed) {
                    return std::clamp(cells.cellAt(centre - middle * cells.spacing), allowed.begin, allowed.end - 1);
                };
                const int top = nearest(band.y(), centreY, room.tops);
                const int left = nearest(band.x(), centreX, room.lefts);
                // Finer bands are preferred, since they see more detail and move in smaller steps.
                const double misfit =
                    std::abs(std::log((set.side + 1) * band.x().spacing / extent)) + 0.05 * room.band +
                    std::hypot(band.y().centre(top + middle) - centreY, band.x().centre(left + middle) - centreX) /
                        extent;
                if (misfit < leastMisfit) {
                    leastMisfit = misfit;
                    chosen = &set;
                    place = {int(dictionary.imageNames.size()), room.band, {top, top + 1}, {left, left + 1}};
                }
            }
        }
    }
    if (!chosen)
        throw Error(Text("No prototype size fits this image's C1."));

    const bool hasOrigins = !chosen->origins.empty();
    Random noChoice{0};
    cutPrototype(*chosen, place, c1[place.band], input.front(), noChoice);
    if (hasOrigins) {
        dictionary.imageNames.push_back(imageName);
        dictionary.imageHashes.push_back(imageHash);
    } else {
        chosen->origins.clear();
    }
    int unit = -1;
    for (const PrototypeSet* set = dictionary.sets.data(); set <= chosen; ++set)
        unit += set->count();
    return {std::move(dictionary), unit};
}

} // namespace hmax
