#pragma once

#include <span>
#include <string>

namespace hmax {

struct Reference {
    std::string_view key;
    std::string_view citation; ///< As it stands in brackets in a text.
    std::string_view kind;     ///< BibTeX's.
    std::string fields;
};

/// The key must be one of the list's.
const Reference& reference(std::string_view key);
std::string toBibtex(const Reference& reference);

} // namespace hmax
