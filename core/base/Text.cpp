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

double roundedTo(double value, int digits)
{
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, digits).ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (size_t i = 0; i < parts.size(); ++i)
        text.append(i == 0 ? "" : separator).append(parts[i]);
    return text;
}

Text Text::verbatim(std::string_view words)
{
    Text text;
    text.m_words = words;
    return text;
}

Text Text::arg(const Text& value) const
{
    Text extended = *this;
    extended.m_arguments.push_back(value);
    return extended;
}

std::string Text::filled(const Translator& translate) const
{
    if (!m_pattern)
        return m_words;
    const std::string pattern = translate(m_pattern);
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < int(m_arguments.size())) {
            text += m_arguments[index].filled(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string Text::english() const
{
    return filled([](const char* pattern) { return pattern; });
}

Text messageOf(const std::exception& failure)
{
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return error->text();
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return Text("There is not enough memory.");
    return Text::verbatim(failure.what());
}

Text causeOf(const std::exception& failure)
{
    const auto* named = dynamic_cast<const FileError*>(&failure);
    return named ? named->cause() : messageOf(failure);
}

} // namespace hmax
