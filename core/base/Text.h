#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace hmax {

/// The shortest decimal form that reads back as `value`, in the C locale.
std::string numberText(double value);

/// With so many significant digits.
double roundedTo(double value, int digits);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// An English sentence with %1, %2, ... and its arguments. The application translates it when shown.
class Text {
public:
    using Translator = std::function<std::string(const char* pattern)>;

    Text() = default;
    explicit Text(const char* pattern) : m_pattern(pattern) {}
    /// Words that are never translated, such as a file's name.
    static Text verbatim(std::string_view words);

    [[nodiscard]] Text arg(const Text& value) const;
    [[nodiscard]] Text arg(std::string_view value) const { return arg(verbatim(value)); }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    [[nodiscard]] Text arg(Number value) const
    {
        return arg(std::is_integral_v<Number> ? std::to_string(value) : numberText(double(value)));
    }

    /// Puts the arguments in in one pass, so that a "%1" in a file name stays as it is.
    std::string filled(const Translator& translate) const;
    std::string english() const;

private:
    const char* m_pattern = nullptr;
    std::string m_words; ///< If there is no pattern.
    std::vector<Text> m_arguments;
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

/// A problem with one file or picture. Its message gives the name and the cause.
class FileError : public Error {
public:
    FileError(std::string_view name, const Text& cause) : Error(Text("%1: %2").arg(name).arg(cause)), m_cause(cause) {}
    const Text& cause() const { return m_cause; }

private:
    Text m_cause;
};

/// The message of any exception.
Text messageOf(const std::exception& failure);
/// The same without the name that a FileError puts in front.
Text causeOf(const std::exception& failure);

} // namespace hmax
