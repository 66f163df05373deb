#pragma once

#include "core/base/Job.h"
#include "core/data/Picture.h"
#include "core/settings/Settings.h"

namespace hmax {

// The stages that both viewing and learning run, with the rounding of the integer datapath where it is on.

Layer inputOf(const Picture& picture, const Settings& settings, const Job& job = {});
Layer c1Of(const Layer& input, const Layer& s1, const Settings& settings, const Job& job = {});

} // namespace hmax
