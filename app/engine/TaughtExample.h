#pragma once

#include "core/data/Picture.h"
#include "core/network/Settings.h"

namespace hmax {

/// What is kept of a frame that is taught: a small picture with its colours or, for a network that sees motion, its
/// clip. It has eight bits, so that a workspace gives back exactly the same.
Picture exampleOf(const Picture& picture, const Settings& settings);

} // namespace hmax
