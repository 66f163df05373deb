#include "core/gpu/DeviceMaps.h"

#include <bit>
#include <cstring>

namespace hmax::gpu {
namespace {

class DeviceMaps : public RemoteMaps {
public:
    explicit DeviceMaps(Resident maps) : m_resident(std::move(maps))
    {
        for (const Resident::Scale& scale : m_resident->scales)
            m_bytes += m_resident->bytesOf(scale);
    }

    size_t byteSize() const override { return m_bytes; }

    std::optional<Resident> resident() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_resident;
    }

    /// The device's copy is then given up, since learning keeps the maps of thousands of images.
    const std::shared_ptr<const Maps>& fetched() const override
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_resident)
            return m_fetched;
        Work work(m_resident->work->gpu(), m_resident->work);
        std::vector<Block> staged;
        for (const Resident::Scale& scale : m_resident->scales)
            staged.push_back(work.download(scale.block, m_resident->bytesOf(scale)));
        work.finish();
        Maps maps;
        for (const Resident::Scale& scale : m_resident->scales) {
            const void* values = staged[maps.size()]->mapped;
            Stack& stack = maps.emplace_back(m_resident->planes, scale.grid.y, scale.grid.x);
            std::memcpy(stack.values().data(), values, stack.values().size_bytes());
        }
        m_resident.reset();
        return m_fetched = std::make_shared<const Maps>(std::move(maps));
    }

private:
    mutable std::mutex m_mutex;
    mutable std::optional<Resident> m_resident;
    mutable std::shared_ptr<const Maps> m_fetched;
    size_t m_bytes = 0;
};

} // namespace

StoredMaps stored(Resident maps)
{
    return StoredMaps(std::make_shared<const DeviceMaps>(std::move(maps)));
}

Resident resident(Gpu& gpu, const StoredMaps& maps)
{
    const auto* remote = dynamic_cast<const DeviceMaps*>(maps.remote());
    if (std::optional<Resident> there = remote ? remote->resident() : std::nullopt)
        return std::move(*there);
    Resident sent{std::make_shared<Work>(gpu, nullptr), maps->front().planes()};
    for (const Stack& stack : *maps)
        sent.scales.push_back(
            {{stack.y(), stack.x()}, stack.knownRows(), stack.knownCols(), sent.work->upload(stack.values())});
    return sent;
}

void inhibit(const Resident& maps, double share)
{
    if (share == 0)
        return;
    maps.work->wait();
    for (const Resident::Scale& scale : maps.scales)
        maps.work->add(
            {.shader = Shader::Inhibit,
             .blocks = {scale.block},
             .constants = {scale.grid.y.count, scale.grid.x.count, maps.planes, std::bit_cast<int>(float(share))},
             .groups = {divideUp(scale.grid.x.count, 16), divideUp(scale.grid.y.count, 16), 1}});
}

} // namespace hmax::gpu
