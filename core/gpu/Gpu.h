#pragma once

#include "core/base/Job.h"
#include "core/gpu/Vulkan.h"

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace hmax::gpu {

/// The programs in resources/shaders.
enum class Shader { Filter, Inhibit, Pool, Paint, MatchTiles, MatchEach };

enum class Place { Device, Host };

struct Storage {
    VkBuffer buffer = VK_NULL_HANDLE;
    VkDeviceMemory memory = VK_NULL_HANDLE;
    void* mapped = nullptr; ///< Only on the host.
    size_t capacity = 0;
    Place place = Place::Device;
};
/// It is reused once the last pointer to it is gone.
using Block = std::shared_ptr<const Storage>;

struct Command {
    enum class Kind { Run, Copy, Clear, Wait };

    Kind kind = Kind::Run;
    Shader shader{};
    /// A shader's bindings, of which the last is written. A copy's source and target. What is cleared.
    std::vector<Block> blocks{};
    std::array<int32_t, 16> constants{};
    std::array<int, 3> groups{1, 1, 1};
    size_t bytes = 0;      ///< To copy or to clear.
    double operations = 0; ///< Roughly.
};

/// One Vulkan device with its shaders. Any thread may use it, and their work is queued side by side.
class Gpu {
public:
    /// The most in one submission. A card that also drives a screen is reset if one takes seconds.
    static constexpr double mostOperations = 2e10;

    /// The one that is in use, or null.
    static Gpu* current();

    /// Takes a separate card before a built-in one, and that before a driver that runs on the CPU.
    Gpu();
    ~Gpu();
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;

    const std::string& name() const { return m_name; }

    Block allocate(size_t bytes, Place place);
    /// Commands run in any order, except across a Wait. It returns when all are done.
    void run(std::span<const Command> commands, const Job& job);

private:
    class Recorder;

    void chooseDevice();
    void createDevice();
    void createPipelines();
    Storage created(size_t bytes, Place place) const;
    void destroy(const Storage& storage) const;
    void giveBack(const Storage& storage);
    void dropSpares();

    VkInstance m_instance = VK_NULL_HANDLE;
    VkPhysicalDevice m_physical = VK_NULL_HANDLE;
    VkDevice m_device = VK_NULL_HANDLE;
    VkQueue m_queue = VK_NULL_HANDLE;
    uint32_t m_family = 0;
    VkDescriptorSetLayout m_bindings = VK_NULL_HANDLE;
    VkPipelineLayout m_layout = VK_NULL_HANDLE;
    std::vector<VkPipeline> m_pipelines;
    std::string m_name;
    size_t m_largestBlock = 0;

    std::mutex m_mutex; ///< For the queue, and the three below.
    std::multimap<std::pair<Place, size_t>, Storage> m_spares;
    size_t m_spareBytes = 0;
    std::vector<std::shared_ptr<Recorder>> m_recorders;
};

} // namespace hmax::gpu
