#include "core/layers/Sampling.h"

#include "core/base/Random.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>
#include <set>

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

/// The bands that have room, of those that may be cut from. `known` holds each band's known rectangle.
std::vector<Room> roomsIn(int image, const std::vector<std::pair<Span, Span>>& known, int side, int sourceBand)
{
    const int bandCount = int(known.size());
    const int chosen = std::min(sourceBand, bandCount);
    const Span bands = chosen == 0 ? Span{0, bandCount} : Span{chosen - 1, chosen};
    std::vector<Room> rooms;
    for (int band = bands.begin; band < bands.end; ++band) {
        const auto [rows, cols] = known[band];
        const Room room{image, band, {rows.begin, rows.end - side + 1}, {cols.begin, cols.end - side + 1}};
        if (room.places() > 0)
            rooms.push_back(room);
    }
    return rooms;
}

Stack strongestOf(const Stack& band)
{
    Stack strongest(1, band.y(), band.x(), 0);
    for (int plane = 0; plane < band.planes(); ++plane) {
        for (size_t cell = 0; cell < band.cells(); ++cell)
            strongest.plane(0)[cell] = std::max(strongest.plane(0)[cell], band.plane(plane)[cell]);
    }
    return strongest;
}

/// For each image and band, the cells that pass a share of the strongest response of all.
std::vector<std::vector<std::vector<int>>> cellsPassing(const std::vector<Maps>& strongest, double share)
{
    float most = 0;
    for (const Maps& bands : strongest) {
        for (const Stack& band : bands)
            most = band.cells() > 0 ? std::max(most, std::ranges::max(band.values())) : most;
    }
    std::vector<std::vector<std::vector<int>>> passing(strongest.size());
    for (size_t image = 0; image < strongest.size(); ++image) {
        for (const Stack& band : strongest[image]) {
            std::vector<int>& cells = passing[image].emplace_back();
            for (int cell = 0; cell < int(band.cells()); ++cell) {
                if (band.values()[cell] >= share * most)
                    cells.push_back(cell);
            }
        }
    }
    return passing;
}

/// Fills in one prototype's values and the rest of its origin, whose band, top and left are given.
void cutPrototype(PrototypeSet& set, int index, Origin& origin, const Maps& maps, const Stack& input)
{
    const Stack& band = maps[origin.band];
    const double middle = (set.side - 1) / 2.0;
    origin.centreY = band.y().centre(origin.top + middle) / input.y().extent();
    origin.centreX = band.x().centre(origin.left + middle) / input.x().extent();
    drawThumbnail(origin, input, (set.side + 1) * band.x().spacing);

    size_t next = size_t(index) * set.length();
    for (int pass = 0; pass < (set.isSparse() ? 1 : set.planes); ++pass) {
        for (int y = origin.top; y < origin.top + set.side; ++y) {
            for (int x = origin.left; x < origin.left + set.side; ++x, ++next) {
                if (set.isSparse())
                    set.afferents[next] = strongestPlane(band, y, x);
                set.values[next] = band.at(set.isSparse() ? set.afferents[next] : pass, y, x);
            }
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

PrototypeCutter::PrototypeCutter(const DictionarySettings& settings, int64_t seed, int images, int planes, bool sparse)
    : m_settings(settings), m_seed(seed), m_known(images), m_strongest(images)
{
    for (size_t s = 0; s < settings.sizes.size(); ++s) {
        const int side = settings.sizes[s];
        const size_t count = settings.countOf(s);
        PrototypeSet& set = m_sets.emplace_back(PrototypeSet{.side = side, .planes = planes});
        set.afferents.resize(sparse ? count * side * side : 0);
        set.values.resize(count * set.length());
        set.origins.resize(count);
    }
}

void PrototypeCutter::survey(int image, const Maps& maps)
{
    for (const Stack& band : maps) {
        m_known[image].push_back(knownRectangle(band));
        if (m_settings.leastResponse > 0)
            m_strongest[image].push_back(strongestOf(band));
    }
}

std::vector<int> PrototypeCutter::choosePlaces(const std::string& layer)
{
    const auto active = cellsPassing(m_strongest, m_settings.leastResponse);
    std::set<int> chosen;
    for (PrototypeSet& set : m_sets) {
        std::vector<std::vector<Room>> images;
        for (int image = 0; image < int(m_known.size()); ++image) {
            if (std::vector<Room> rooms = roomsIn(image, m_known[image], set.side, m_settings.sourceBand);
                !rooms.empty())
                images.push_back(std::move(rooms));
        }
        if (images.empty())
            throw Error(Text("No image to learn from has a band of %1 × %1 cells to cut prototypes from. "
                             "Raise input.size, or leave %1 out of %2.sizes.")
                            .arg(set.side)
                            .arg(layer));
        if (m_settings.leastResponse > 0) {
            for (std::vector<Room>& rooms : images)
                std::erase_if(rooms, [&](const Room& room) { return active[room.image][room.band].empty(); });
            std::erase_if(images, [](const std::vector<Room>& rooms) { return rooms.empty(); });
        }
        if (images.empty())
            throw Error(Text("No band that prototypes are cut from responds strongly enough. Lower %1.least_response.")
                            .arg(layer));
        for (int index = 0; index < int(set.origins.size()); ++index) {
            Random random{m_seed, set.side, index};
            const std::vector<Room>& rooms = images[random.below(int(images.size()))];
            const Room& room = rooms[random.below(int(rooms.size()))];
            Origin& origin = set.origins[index];
            origin.image = room.image;
            origin.band = room.band;
            origin.top = room.tops.begin + random.below(room.tops.size());
            origin.left = room.lefts.begin + random.below(room.lefts.size());
            if (m_settings.leastResponse > 0) {
                const std::vector<int>& cells = active[room.image][room.band];
                const auto [y, x] =
                    std::div(cells[random.below(int(cells.size()))], m_strongest[room.image][room.band].cols());
                origin.top = std::clamp(y - set.side / 2, room.tops.begin, room.tops.end - 1);
                origin.left = std::clamp(x - set.side / 2, room.lefts.begin, room.lefts.end - 1);
            }
            chosen.insert(room.image);
        }
    }
    return {chosen.begin(), chosen.end()};
}

void PrototypeCutter::cut(int image, const Maps& maps, const Stack& input)
{
    for (PrototypeSet& set : m_sets) {
        for (int index = 0; index < int(set.origins.size()); ++index) {
            if (set.origins[index].image == image)
                cutPrototype(set, index, set.origins[index], maps, input);
        }
    }
}

std::pair<Dictionary, int> withPrototypeAt(Dictionary dictionary, const Stack& input, const Maps& maps,
                                           const Selected& square)
{
    std::vector<std::pair<Span, Span>> known;
    for (const Stack& band : maps)
        known.push_back(knownRectangle(band));
    PrototypeSet* chosen = nullptr;
    Origin origin;
    double leastMisfit = INFINITY;
    for (PrototypeSet& set : dictionary.sets) {
        for (const Room& room : roomsIn(0, known, set.side, 0)) {
            const Stack& band = maps[room.band];
            const double middle = (set.side - 1) / 2.0;
            const auto nearest = [&](const Axis& cells, double centre, Span allowed) {
                return std::clamp(cells.cellAt(centre - middle * cells.spacing), allowed.begin, allowed.end - 1);
            };
            const int top = nearest(band.y(), square.centreY, room.tops);
            const int left = nearest(band.x(), square.centreX, room.lefts);
            const double ofSize = std::abs(std::log((set.side + 1) * band.x().spacing / square.extent));
            const double ofPlace = std::hypot(band.y().centre(top + middle) - square.centreY,
                                              band.x().centre(left + middle) - square.centreX);
            // Finer bands are preferred, since they see more detail and move in smaller steps.
            const double misfit = ofSize + 0.05 * room.band + ofPlace / square.extent;
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                chosen = &set;
                origin = {.image = int(dictionary.imageNames.size()), .band = room.band, .top = top, .left = left};
            }
        }
    }
    if (!chosen)
        throw Error(Text("No prototype size fits this image."));

    if (chosen->whitening)
        throw Error(Text("A prototype cannot be added to a dictionary with a learnt whitening."));

    const int index = chosen->count();
    chosen->values.resize(chosen->values.size() + chosen->length());
    if (chosen->isSparse())
        chosen->afferents.resize(chosen->values.size());
    cutPrototype(*chosen, index, origin, maps, input);
    if (!chosen->origins.empty()) {
        chosen->origins.push_back(origin);
        dictionary.imageNames.push_back(square.imageName);
        dictionary.imageHashes.push_back(square.imageHash);
    }
    int unit = index;
    for (const PrototypeSet* set = dictionary.sets.data(); set < chosen; ++set)
        unit += set->count();
    return {std::move(dictionary), unit};
}

} // namespace hmax
