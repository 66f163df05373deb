#pragma once

#include <string>
#include <string_view>
#include <vector>

// All strings are UTF-8 unless their type says otherwise.
namespace hmax {

/// Stands for bytes that were not valid in their encoding.
constexpr std::string_view replacementCharacter = "\uFFFD";

/// A text file's bytes: UTF-8, or the encoding that a byte-order mark announces.
std::string decodedText(std::string_view bytes);

std::u16string toUtf16(std::string_view text);
std::string fromUtf16(std::u16string_view text);

/// For comparing without regard to letter case.
std::string caseFolded(std::string_view text);
/// With each letter and its accents as one character, which macOS keeps apart.
std::string composed(std::string_view text);
std::string trimmed(std::string_view text);

/// As s1, s2, s10, and the same whatever the user's language.
void sortNaturally(std::vector<std::string>& names);

} // namespace hmax
