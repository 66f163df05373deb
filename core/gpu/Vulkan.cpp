#include "core/gpu/Vulkan.h"

#include "core/base/Text.h"

#include <dlfcn.h>

namespace hmax::gpu {

void* vulkanSymbol(const char* name)
{
    static void* const library = dlopen("libvulkan.so.1", RTLD_LAZY);
    void* symbol = library ? dlsym(library, name) : nullptr;
    if (!symbol)
        throw Error(Text(
            "The GPU needs Vulkan, which is not installed. On Debian that is libvulkan1, with your card's driver."));
    return symbol;
}

void check(VkResult result)
{
    if (result >= VK_SUCCESS)
        return;
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_INITIALIZATION_FAILED)
        throw Error(Text("There is no GPU with a working Vulkan driver. Install your card's driver, or use the CPU."));
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY ||
        result == VK_ERROR_TOO_MANY_OBJECTS)
        throw Error(
            Text("The GPU is out of memory for this. Lower input.size or the number of threads, or use the CPU."));
    throw Error(Text("The GPU failed with Vulkan's error %1. Use the CPU.").arg(int(result)));
}

} // namespace hmax::gpu
