#include "core/base/Text.h"

#include <array>
#include <charconv>

namespace hmax {

std::string numberText(double value)
{
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general, 15).ptr;
    std::string text(digits.data(), end);
    double readBack = 0;
    std::from_chars(digits.data(), end, readBack);
    if (readBack == value)
        return text;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

Text Text::arg(std::string_view value) const
{
    Text extended = *this;
    extended.m_arguments.emplace_back(value);
    return extended;
}

std::string Text::filled(std::string_view pattern) const
{
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < int(m_arguments.size())) {
            text += m_arguments[index];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace hmax
