// Setting the device up, and its memory.
#include "core/gpu/Gpu.h"

#include "core/base/Text.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hmax::gpu {

/// SPIR-V, in the order of Shader. cmake/Shaders.cmake writes it.
std::span<const std::span<const uint32_t>> compiledShaders();

namespace {

constexpr uint32_t mostBindings = 4;
constexpr uint32_t threadsInGroup = 256;
constexpr size_t mostSpareBytes = size_t(512) << 20;

/// Lower is better.
int rankOf(VkPhysicalDeviceType type)
{
    constexpr std::array order{VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                               VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU};
    return int(std::ranges::find(order, type) - order.begin());
}

/// -1 if none of its queues computes.
int computingFamily(VkPhysicalDevice device)
{
    std::array<VkQueueFamilyProperties, 16> families{};
    auto count = uint32_t(families.size());
    VULKAN(vkGetPhysicalDeviceQueueFamilyProperties)(device, &count, families.data());
    for (uint32_t family = 0; family < count; ++family) {
        if (families[family].queueFlags & VK_QUEUE_COMPUTE_BIT)
            return int(family);
    }
    return -1;
}

uint32_t memoryTypeFor(VkPhysicalDevice device, uint32_t allowed, Place place)
{
    constexpr VkMemoryPropertyFlags shared = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags needed = place == Place::Host ? shared : 0;
    const VkMemoryPropertyFlags liked =
        place == Place::Host ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    VkPhysicalDeviceMemoryProperties memory{};
    VULKAN(vkGetPhysicalDeviceMemoryProperties)(device, &memory);
    for (const VkMemoryPropertyFlags flags : {needed | liked, needed}) {
        for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            if ((allowed >> type & 1) != 0 && (memory.memoryTypes[type].propertyFlags & flags) == flags)
                return type;
        }
    }
    return 0; // Vulkan promises that a buffer has a type with what is needed.
}

} // namespace

Gpu::Gpu()
{
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "hmax", .apiVersion = VK_API_VERSION_1_0};
    const VkInstanceCreateInfo instance{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                        .pApplicationInfo = &application};
    check(VULKAN(vkCreateInstance)(&instance, nullptr, &m_instance));
    chooseDevice();
    createDevice();
    createPipelines();
}

Gpu::~Gpu()
{
    m_recorders.clear();
    dropSpares();
    for (VkPipeline pipeline : m_pipelines)
        VULKAN(vkDestroyPipeline)(m_device, pipeline, nullptr);
    VULKAN(vkDestroyPipelineLayout)(m_device, m_layout, nullptr);
    VULKAN(vkDestroyDescriptorSetLayout)(m_device, m_bindings, nullptr);
    VULKAN(vkDestroyDevice)(m_device, nullptr);
    VULKAN(vkDestroyInstance)(m_instance, nullptr);
}

void Gpu::chooseDevice()
{
    std::array<VkPhysicalDevice, 32> devices{};
    auto count = uint32_t(devices.size());
    check(VULKAN(vkEnumeratePhysicalDevices)(m_instance, &count, devices.data()));
    int bestRank = INT32_MAX;
    for (VkPhysicalDevice device : std::span(devices).first(count)) {
        VkPhysicalDeviceProperties properties{};
        VULKAN(vkGetPhysicalDeviceProperties)(device, &properties);
        const int family = computingFamily(device);
        const bool usable = family >= 0 && properties.limits.maxComputeWorkGroupInvocations >= threadsInGroup;
        if (!usable || rankOf(properties.deviceType) >= bestRank)
            continue;
        bestRank = rankOf(properties.deviceType);
        m_physical = device;
        m_family = uint32_t(family);
        m_name = properties.deviceName;
        m_largestBlock = std::bit_floor(size_t(properties.limits.maxStorageBufferRange));
    }
    check(m_physical ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER);
}

void Gpu::createDevice()
{
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = m_family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo device{
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
    check(VULKAN(vkCreateDevice)(m_physical, &device, nullptr, &m_device));
    VULKAN(vkGetDeviceQueue)(m_device, m_family, 0, &m_queue);
}

void Gpu::createPipelines()
{
    std::array<VkDescriptorSetLayoutBinding, mostBindings> bindings{};
    for (uint32_t i = 0; i < mostBindings; ++i)
        bindings[i] = {i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr};
    const VkDescriptorSetLayoutCreateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                              .bindingCount = mostBindings,
                                              .pBindings = bindings.data()};
    check(VULKAN(vkCreateDescriptorSetLayout)(m_device, &set, nullptr, &m_bindings));
    const VkPushConstantRange constants{VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(Command::constants)};
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1,
                                            .pSetLayouts = &m_bindings,
                                            .pushConstantRangeCount = 1,
                                            .pPushConstantRanges = &constants};
    check(VULKAN(vkCreatePipelineLayout)(m_device, &layout, nullptr, &m_layout));

    for (const std::span<const uint32_t> code : compiledShaders()) {
        const VkShaderModuleCreateInfo source{
            .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size_bytes(), .pCode = code.data()};
        VkPipelineShaderStageCreateInfo stage{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                              .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                              .pName = "main"};
        check(VULKAN(vkCreateShaderModule)(m_device, &source, nullptr, &stage.module));
        const VkComputePipelineCreateInfo pipeline{
            .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = m_layout};
        const VkResult made = VULKAN(vkCreateComputePipelines)(m_device, VK_NULL_HANDLE, 1, &pipeline, nullptr,
                                                               &m_pipelines.emplace_back());
        VULKAN(vkDestroyShaderModule)(m_device, stage.module, nullptr);
        check(made);
    }
}

Storage Gpu::created(size_t bytes, Place place) const
{
    Storage storage{.capacity = bytes, .place = place};
    const VkBufferCreateInfo buffer{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                    .size = bytes,
                                    .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                             VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    try {
        check(VULKAN(vkCreateBuffer)(m_device, &buffer, nullptr, &storage.buffer));
        VkMemoryRequirements needs{};
        VULKAN(vkGetBufferMemoryRequirements)(m_device, storage.buffer, &needs);
        const VkMemoryAllocateInfo memory{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                          .allocationSize = needs.size,
                                          .memoryTypeIndex = memoryTypeFor(m_physical, needs.memoryTypeBits, place)};
        check(VULKAN(vkAllocateMemory)(m_device, &memory, nullptr, &storage.memory));
        check(VULKAN(vkBindBufferMemory)(m_device, storage.buffer, storage.memory, 0));
        if (place == Place::Host)
            check(VULKAN(vkMapMemory)(m_device, storage.memory, 0, VK_WHOLE_SIZE, 0, &storage.mapped));
    } catch (const Error&) {
        destroy(storage);
        throw;
    }
    return storage;
}

void Gpu::destroy(const Storage& storage) const
{
    VULKAN(vkDestroyBuffer)(m_device, storage.buffer, nullptr);
    VULKAN(vkFreeMemory)(m_device, storage.memory, nullptr);
}

void Gpu::dropSpares()
{
    const std::scoped_lock lock(m_mutex);
    for (const auto& [kind, storage] : std::exchange(m_spares, {}))
        destroy(storage);
    m_spareBytes = 0;
}

void Gpu::giveBack(const Storage& storage)
{
    const std::scoped_lock lock(m_mutex);
    if (m_spareBytes + storage.capacity > mostSpareBytes)
        return destroy(storage);
    m_spareBytes += storage.capacity;
    m_spares.emplace(std::pair(storage.place, storage.capacity), storage);
}

// Allocating takes a driver far longer than an image does, so blocks come in powers of two and are kept.
Block Gpu::allocate(size_t bytes, Place place)
{
    check(bytes <= m_largestBlock ? VK_SUCCESS : VK_ERROR_OUT_OF_DEVICE_MEMORY);
    const size_t capacity = std::bit_ceil(std::max<size_t>(bytes, 4096));
    const auto owned = [this](const Storage& storage) {
        const auto kept = std::make_shared<Storage>(storage);
        return Block(kept.get(), [this, kept](const Storage*) { giveBack(*kept); });
    };
    std::unique_lock lock(m_mutex);
    const auto spare = m_spares.extract({place, capacity});
    m_spareBytes -= spare ? capacity : 0;
    lock.unlock();
    if (spare)
        return owned(spare.mapped());
    try {
        return owned(created(capacity, place));
    } catch (const Error&) {
        dropSpares();
        return owned(created(capacity, place));
    }
}

} // namespace hmax::gpu
