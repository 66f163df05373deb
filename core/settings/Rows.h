#pragma once

#include "core/settings/Parameter.h"

// For the files that hold the parameter table.

namespace hmax {

template <auto group, auto member>
Parameter::Field field(Settings& settings)
{
    auto& value = settings.*group.*member;
    if constexpr (std::is_enum_v<std::remove_reference_t<decltype(value)>>)
        return reinterpret_cast<uint8_t*>(&value);
    else
        return &value;
}

std::vector<Parameter> stimulusRows();
std::vector<Parameter> datapathRows();
std::vector<Parameter> hardwareRows();

} // namespace hmax
