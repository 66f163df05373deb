#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hmax {

/// Amounts of what an FPGA is made of.
struct Resources {
    double luts = 0;
    double registers = 0;
    double dsps = 0;
    double blockRams = 0; ///< Of 36 Kibit for Xilinx, where a half can be used alone. Of 18 Kibit for Lattice.

    static constexpr std::array kinds{&Resources::luts, &Resources::registers, &Resources::dsps, &Resources::blockRams};

    Resources operator+(const Resources& other) const
    {
        return {luts + other.luts, registers + other.registers, dsps + other.dsps, blockRams + other.blockRams};
    }
    Resources& operator+=(const Resources& other) { return *this = *this + other; }
    Resources operator*(double count) const
    {
        return {luts * count, registers * count, dsps * count, blockRams * count};
    }
};

enum class Family : uint8_t { Virtex6, Series7, Ecp5 };

struct Device {
    std::string_view name;
    const char* title;
    Family family;
    Resources capacity; ///< From the maker's data sheet.
};

/// Setting hardware.device is an index into these.
enum class DeviceIndex : uint8_t {};
inline constexpr std::array devices{
    Device{"xc6vlx240t", "Virtex-6 LX240T", Family::Virtex6, {150'720, 301'440, 768, 416}},
    Device{"xc7a35t", "Artix-7 35T", Family::Series7, {20'800, 41'600, 90, 50}},
    Device{"xc7a100t", "Artix-7 100T", Family::Series7, {63'400, 126'800, 240, 135}},
    Device{"xc7z020", "Zynq 7020", Family::Series7, {53'200, 106'400, 220, 140}},
    Device{"xc7k325t", "Kintex-7 325T", Family::Series7, {203'800, 407'600, 840, 445}},
    Device{"ecp5-85", "ECP5-85", Family::Ecp5, {83'640, 83'640, 156, 208}},
};

} // namespace hmax
