#pragma once

#include <string_view>

namespace hmax {

/// The fewest letters to add, drop or replace to turn one word into the other.
int editDistance(std::string_view a, std::string_view b);

} // namespace hmax
