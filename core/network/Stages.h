#pragma once

#include "core/base/Job.h"
#include "core/data/Picture.h"
#include "core/settings/Settings.h"

namespace hmax {

// The stages that both viewing and learning run, with the rounding of the integer datapath where it is on.

Maps inputOf(const Picture& picture, const Settings& settings, const Job& job = {});
Maps c1Of(const Maps& input, const Maps& s1, const Settings& settings, const Job& job = {});

} // namespace hmax
