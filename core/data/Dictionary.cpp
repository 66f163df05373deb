#include "core/data/Dictionary.h"

namespace hmax {

Stack PrototypeSet::asStack(int index) const
{
    Stack stack(planes, Axis::centred(side), Axis::centred(side), 0);
    const std::span<const float> own = prototype(index);
    if (!isSparse()) {
        std::copy(own.begin(), own.end(), stack.values().begin());
        return stack;
    }
    for (size_t cell = 0; cell < own.size(); ++cell)
        stack.plane(afferentsOf(index)[cell])[cell] = own[cell];
    return stack;
}

int Dictionary::count() const
{
    int total = 0;
    for (const PrototypeSet& set : sets)
        total += set.count();
    return total;
}

Dictionary::Place Dictionary::locate(int unit) const
{
    Place place{0, unit};
    while (place.index >= sets.at(place.set).count())
        place.index -= sets[place.set++].count();
    return place;
}

const Origin* Dictionary::originOf(int unit) const
{
    const auto [set, index] = locate(unit);
    return sets[set].origins.empty() ? nullptr : &sets[set].origins[index];
}

bool Dictionary::wasCutFrom(int unit, const std::string& imageHash) const
{
    const Origin* origin = originOf(unit % count());
    return origin && imageHashes[origin->image] == imageHash;
}

size_t Dictionary::byteSize() const
{
    size_t bytes = 0;
    for (const PrototypeSet& set : sets)
        bytes += set.values.size() * sizeof(float) + set.origins.size() * sizeof(Origin) +
                 (set.whitening ? set.whitening->matrix.size() * sizeof(float) : 0);
    return bytes;
}

} // namespace hmax
