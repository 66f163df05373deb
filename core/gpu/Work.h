#pragma once

#include "core/gpu/Gpu.h"

namespace hmax::gpu {

/// Commands that are put off until a result is fetched, so that all layers of an image go to the device as one batch.
class Work {
public:
    /// It comes after `earlier`, which may be null.
    Work(Gpu& gpu, std::shared_ptr<Work> earlier);

    Gpu& gpu() const { return m_gpu; }

    void add(Command command) { m_commands.push_back(std::move(command)); }
    /// What is added later sees what was added before.
    void wait() { add({.kind = Command::Kind::Wait}); }

    Block uploaded(std::span<const std::byte> bytes);
    template <class Values>
    Block upload(const Values& values)
    {
        return uploaded(std::as_bytes(std::span(values)));
    }
    /// A block on the host, which holds the first bytes of this one once the work is finished.
    Block download(const Block& block, size_t bytes);

    /// Runs whatever of this and of the earlier work has not run. Any thread may call it.
    void finish(const Job& job = {});

private:
    Gpu& m_gpu;
    std::shared_ptr<Work> m_earlier;
    std::shared_ptr<std::mutex> m_turn; ///< Shared with all that is joined to it.
    std::vector<Command> m_commands;
};

/// What every image reads, such as taps. It goes to the device when it is first needed.
class Constants {
public:
    Block get(Gpu& gpu, const std::function<std::vector<float>()>& values) const;

private:
    mutable std::mutex m_mutex;
    mutable Block m_block;
};

} // namespace hmax::gpu
