#pragma once

#include "core/network/Settings.h"

namespace hmax {

/// Throws a UsageError, with the reason, for settings that do not go together.
void validate(const Settings& settings);

} // namespace hmax
