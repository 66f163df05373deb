#pragma once

#include <algorithm>
#include <cstdint>

namespace hmax {

/// At most `most` of the items, spread evenly and in their order.
template <class List>
List thinned(const List& items, int64_t most)
{
    const auto total = int64_t(items.size());
    List chosen;
    for (int64_t i = 0, count = std::min(total, most); i < count; ++i)
        chosen.push_back(items[i * total / count]);
    return chosen;
}

} // namespace hmax
