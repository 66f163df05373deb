#include "core/base/Hash.h"

#include <array>
#include <cstdio>
#include <xxhash.h>

namespace hmax {
namespace {

std::string digitsOf(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    std::array<char, Hash::length + 1> digits{};
    std::snprintf(digits.data(), digits.size(), "%016llx%016llx", static_cast<unsigned long long>(hash.high64),
                  static_cast<unsigned long long>(hash.low64));
    return digits.data();
}

} // namespace

Hash& Hash::add(std::string_view bytes)
{
    m_digits = digitsOf(m_digits + digitsOf(bytes));
    return *this;
}

} // namespace hmax
