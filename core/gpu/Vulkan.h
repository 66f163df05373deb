#pragma once

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

namespace hmax::gpu {

/// Loads Vulkan on first use, so that the programs start without it. Throws an Error if it is not installed.
void* vulkanSymbol(const char* name);

/// Throws an Error that says what went wrong, unless the result is a success.
void check(VkResult result);

} // namespace hmax::gpu

/// One of Vulkan's functions, as in VULKAN(vkCreateBuffer)(...).
#define VULKAN(function)                                                                                               \
    [] {                                                                                                               \
        static const auto found = reinterpret_cast<PFN_##function>(hmax::gpu::vulkanSymbol(#function));                \
        return found;                                                                                                  \
    }()
