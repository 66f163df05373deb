#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace hmax {

/// The shortest decimal form that reads back as `value`, in the C locale.
std::string numberText(double value);

/// An English sentence with %1, %2, ... and its arguments. The application translates it when shown.
class Text {
public:
    Text() = default;
    explicit Text(const char* pattern) : m_pattern(pattern) {}

    [[nodiscard]] Text arg(std::string_view value) const;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    [[nodiscard]] Text arg(Number value) const
    {
        return arg(std::is_integral_v<Number> ? std::to_string(value) : numberText(double(value)));
    }

    const char* pattern() const { return m_pattern; }

    /// Puts the arguments into `pattern` in one pass, so that a "%1" in a file name stays as it is.
    std::string filled(std::string_view pattern) const;
    std::string english() const { return filled(m_pattern); }

private:
    const char* m_pattern = "";
    std::vector<std::string> m_arguments;
};

/// A failure that the user can understand and mend.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& text) : std::runtime_error(text.english()), m_text(text) {}
    const Text& text() const { return m_text; }

private:
    Text m_text;
};

/// A wrong key, value or combination of settings.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace hmax
