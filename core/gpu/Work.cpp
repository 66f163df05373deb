#include "core/gpu/Work.h"

#include <cstring>

namespace hmax::gpu {

Work::Work(Gpu& gpu, std::shared_ptr<Work> earlier)
    : m_gpu(gpu), m_earlier(std::move(earlier)), m_turn(m_earlier ? m_earlier->m_turn : std::make_shared<std::mutex>())
{
    wait();
}

Block Work::uploaded(std::span<const std::byte> bytes)
{
    Block target = m_gpu.allocate(bytes.size(), Place::Device);
    if (bytes.empty())
        return target;
    const Block staged = m_gpu.allocate(bytes.size(), Place::Host);
    std::memcpy(staged->mapped, bytes.data(), bytes.size());
    add({.kind = Command::Kind::Copy, .blocks = {staged, target}, .bytes = bytes.size()});
    return target;
}

Block Work::download(const Block& block, size_t bytes)
{
    Block staged = m_gpu.allocate(bytes, Place::Host);
    if (bytes > 0)
        add({.kind = Command::Kind::Copy, .blocks = {block, staged}, .bytes = bytes});
    return staged;
}

void Work::finish(const Job& job)
{
    const std::scoped_lock lock(*m_turn);
    std::vector<Command> all;
    for (const Work* work = this; work; work = work->m_earlier.get())
        all.insert(all.begin(), work->m_commands.begin(), work->m_commands.end());
    // If this is cancelled or fails, the commands stay. Each work writes all that it later changes, so it can run
    // again.
    m_gpu.run(all, job);
    for (Work* work = this; work; work = work->m_earlier.get())
        work->m_commands.clear();
}

Block Constants::get(Gpu& gpu, const std::function<std::vector<float>()>& values) const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_block) {
        Work work(gpu, nullptr);
        const Block block = work.upload(values());
        work.finish();
        m_block = block;
    }
    return m_block;
}

} // namespace hmax::gpu
