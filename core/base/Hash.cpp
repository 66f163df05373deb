#include "core/base/Hash.h"

#include <array>
#include <cstdio>
#include <istream>
#include <memory>
#include <xxhash.h>

namespace hmax {
namespace {

std::string digitsOf(const XXH128_hash_t& hash)
{
    std::array<char, Hash::length + 1> digits{};
    std::snprintf(digits.data(), digits.size(), "%016llx%016llx", static_cast<unsigned long long>(hash.high64),
                  static_cast<unsigned long long>(hash.low64));
    return digits.data();
}

std::string digitsOf(std::string_view bytes)
{
    return digitsOf(XXH3_128bits(bytes.data(), bytes.size()));
}

} // namespace

Hash& Hash::add(std::string_view bytes)
{
    m_digits = digitsOf(m_digits + digitsOf(bytes));
    return *this;
}

std::string hashOfStream(std::istream& stream)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::array<char, 1 << 16> bytes{};
    while (stream.read(bytes.data(), bytes.size()).gcount() > 0)
        XXH3_128bits_update(state.get(), bytes.data(), stream.gcount());
    return digitsOf(XXH3_128bits_digest(state.get()));
}

} // namespace hmax
