// Turning commands into Vulkan's, and waiting for them.
#include "core/gpu/Gpu.h"

namespace hmax::gpu {

/// One command buffer with its descriptors, for one thread at a time.
class Gpu::Recorder {
public:
    static constexpr size_t mostCommands = 256;

    explicit Recorder(Gpu& gpu) : m_gpu(gpu), m_device(gpu.m_device)
    {
        const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                           .queueFamilyIndex = gpu.m_family};
        check(VULKAN(vkCreateCommandPool)(m_device, &pool, nullptr, &m_commandPool));
        const VkCommandBufferAllocateInfo buffer{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                                 .commandPool = m_commandPool,
                                                 .commandBufferCount = 1};
        check(VULKAN(vkAllocateCommandBuffers)(m_device, &buffer, &m_commands));
        const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 4 * mostCommands};
        const VkDescriptorPoolCreateInfo descriptors{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                     .maxSets = mostCommands,
                                                     .poolSizeCount = 1,
                                                     .pPoolSizes = &size};
        check(VULKAN(vkCreateDescriptorPool)(m_device, &descriptors, nullptr, &m_descriptorPool));
        const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
        check(VULKAN(vkCreateFence)(m_device, &fence, nullptr, &m_done));
    }

    ~Recorder()
    {
        VULKAN(vkDestroyFence)(m_device, m_done, nullptr);
        VULKAN(vkDestroyDescriptorPool)(m_device, m_descriptorPool, nullptr);
        VULKAN(vkDestroyCommandPool)(m_device, m_commandPool, nullptr);
    }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void run(std::span<const Command> commands)
    {
        check(VULKAN(vkResetCommandPool)(m_device, m_commandPool, 0));
        check(VULKAN(vkResetDescriptorPool)(m_device, m_descriptorPool, 0));
        check(VULKAN(vkResetFences)(m_device, 1, &m_done));
        const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                             .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
        check(VULKAN(vkBeginCommandBuffer)(m_commands, &begin));
        for (const Command& command : commands)
            record(command);
        wait();
        check(VULKAN(vkEndCommandBuffer)(m_commands));

        const VkSubmitInfo submission{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &m_commands};
        std::unique_lock lock(m_gpu.m_mutex);
        check(VULKAN(vkQueueSubmit)(m_gpu.m_queue, 1, &submission, m_done));
        lock.unlock();
        check(VULKAN(vkWaitForFences)(m_device, 1, &m_done, VK_TRUE, UINT64_MAX));
    }

private:
    void record(const Command& command)
    {
        const VkBufferCopy range{.size = command.bytes};
        switch (command.kind) {
        case Command::Kind::Run: return dispatch(command);
        case Command::Kind::Copy:
            return VULKAN(vkCmdCopyBuffer)(m_commands, command.blocks[0]->buffer, command.blocks[1]->buffer, 1, &range);
        case Command::Kind::Clear:
            return VULKAN(vkCmdFillBuffer)(m_commands, command.blocks[0]->buffer, 0, command.bytes, 0);
        case Command::Kind::Wait: return wait();
        }
    }

    /// What was written before is seen by what comes after, and by the host.
    void wait()
    {
        constexpr VkPipelineStageFlags stages = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
        constexpr VkAccessFlags writes = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
        constexpr VkAccessFlags reads =
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_HOST_READ_BIT;
        const VkMemoryBarrier barrier{
            .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER, .srcAccessMask = writes, .dstAccessMask = writes | reads};
        VULKAN(vkCmdPipelineBarrier)
        (m_commands, stages, stages | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0, nullptr);
    }

    void dispatch(const Command& command)
    {
        VkDescriptorSet set = VK_NULL_HANDLE;
        const VkDescriptorSetAllocateInfo request{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                                  .descriptorPool = m_descriptorPool,
                                                  .descriptorSetCount = 1,
                                                  .pSetLayouts = &m_gpu.m_bindings};
        check(VULKAN(vkAllocateDescriptorSets)(m_device, &request, &set));
        std::vector<VkDescriptorBufferInfo> buffers;
        buffers.reserve(command.blocks.size());
        for (const Block& block : command.blocks)
            buffers.push_back({block->buffer, 0, VK_WHOLE_SIZE});
        const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         .dstSet = set,
                                         .descriptorCount = uint32_t(buffers.size()),
                                         .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                         .pBufferInfo = buffers.data()};
        VULKAN(vkUpdateDescriptorSets)(m_device, 1, &write, 0, nullptr);

        constexpr VkPipelineBindPoint compute = VK_PIPELINE_BIND_POINT_COMPUTE;
        VULKAN(vkCmdBindPipeline)(m_commands, compute, m_gpu.m_pipelines[size_t(command.shader)]);
        VULKAN(vkCmdBindDescriptorSets)(m_commands, compute, m_gpu.m_layout, 0, 1, &set, 0, nullptr);
        VULKAN(vkCmdPushConstants)
        (m_commands, m_gpu.m_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(command.constants),
         command.constants.data());
        VULKAN(vkCmdDispatch)(m_commands, command.groups[0], command.groups[1], command.groups[2]);
    }

    Gpu& m_gpu;
    VkDevice m_device;
    VkCommandPool m_commandPool = VK_NULL_HANDLE;
    VkCommandBuffer m_commands = VK_NULL_HANDLE;
    VkDescriptorPool m_descriptorPool = VK_NULL_HANDLE;
    VkFence m_done = VK_NULL_HANDLE;
};

void Gpu::run(std::span<const Command> commands, const Job& job)
{
    std::unique_lock lock(m_mutex);
    if (m_recorders.empty())
        m_recorders.push_back(std::make_shared<Recorder>(*this));
    std::shared_ptr<Recorder> recorder = std::move(m_recorders.back());
    m_recorders.pop_back();
    lock.unlock();

    while (!commands.empty()) {
        job.throwIfCancelled();
        size_t count = 0;
        double operations = 0;
        while (count < std::min(commands.size(), Recorder::mostCommands) && operations < mostOperations)
            operations += commands[count++].operations;
        recorder->run(commands.first(count));
        commands = commands.subspan(count);
    }
    lock.lock();
    m_recorders.push_back(std::move(recorder));
}

} // namespace hmax::gpu
