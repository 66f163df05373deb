#include "core/kernels/Targets.h"

#include "core/base/Text.h"

#include <hwy/targets.h>

namespace hmax::kernels {

std::vector<std::string> availableTargets()
{
    std::vector<std::string> names;
    for (const int64_t target : hwy::SupportedAndGeneratedTargets())
        names.emplace_back(hwy::TargetName(target));
    return names;
}

void useTarget(std::string_view name)
{
    hwy::SetSupportedTargetsForTest(0);
    if (name.empty())
        return;
    std::string names;
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (name == hwy::TargetName(target))
            return hwy::SetSupportedTargetsForTest(target);
        names.append(names.empty() ? "" : ", ").append(hwy::TargetName(target));
    }
    throw UsageError(Text("This processor has no vector target “%1”. It has: %2.").arg(name).arg(names));
}

std::string currentTarget()
{
    return availableTargets().front();
}

} // namespace hmax::kernels
