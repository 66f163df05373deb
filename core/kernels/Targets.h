#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hmax::kernels {

/// The instruction sets that both this build and this processor have, best first.
std::vector<std::string> availableTargets();

/// Makes all kernels use one of them; an empty name restores the best. Not while kernels run.
void useTarget(std::string_view name);

std::string currentTarget();

} // namespace hmax::kernels
