#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace hmax {

/// Names contents by 32 hexadecimal digits (XXH3, 128 bits). It tells accidents apart, not forgeries.
class Hash {
public:
    Hash& add(std::string_view bytes);

    template <class Value>
    Hash& addValues(std::span<const Value> values)
    {
        return add({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    }

    const std::string& digits() const { return m_digits; }

    static constexpr size_t length = 32;

private:
    std::string m_digits;
};

/// Of all that a stream holds, as the program `xxh128sum` prints it.
std::string hashOfStream(std::istream& stream);

/// Changes with the library's sources, its compiler and the compiler's options.
std::string_view buildKey();
/// Such as "0.4.0".
std::string_view productVersion();

} // namespace hmax
