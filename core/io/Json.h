#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace hmax {

using Json = nlohmann::json;

/// Takes UTF-8, or any encoding that a byte-order mark announces. Throws an Error that names the line.
Json parseJsonObject(std::string_view bytes);

/// The same as UTF-8 text.
std::string checkedJsonText(std::string_view bytes);

/// Indented, with a final line break. Bytes of a name that are not UTF-8 become replacement characters.
std::string jsonText(const Json& value);

} // namespace hmax
