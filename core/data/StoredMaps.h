#pragma once

#include "core/data/Stack.h"

#include <memory>

namespace hmax {

/// Maps that lie in another device's memory, or are yet to be computed there.
class RemoteMaps {
public:
    RemoteMaps() = default;
    RemoteMaps(const RemoteMaps&) = delete;
    RemoteMaps& operator=(const RemoteMaps&) = delete;
    virtual ~RemoteMaps() = default;

    /// The first call brings them here, and throws an Error if the device fails. Any thread may call it.
    virtual const std::shared_ptr<const Maps>& fetched() const = 0;
    virtual size_t byteSize() const = 0;
};

/// A shared pointer to a layer's maps. Those on a GPU stay there until someone looks at them through it.
class StoredMaps {
public:
    StoredMaps() = default;
    StoredMaps(std::shared_ptr<const Maps> maps) : m_local(std::move(maps)) {}
    explicit StoredMaps(std::shared_ptr<const RemoteMaps> maps) : m_remote(std::move(maps)) {}

    explicit operator bool() const { return m_local || m_remote; }
    /// Null unless another device computes them.
    const RemoteMaps* remote() const { return m_remote.get(); }
    size_t byteSize() const { return m_remote ? m_remote->byteSize() : m_local ? hmax::byteSize(*m_local) : 0; }

    const std::shared_ptr<const Maps>& shared() const { return m_remote ? m_remote->fetched() : m_local; }
    operator const std::shared_ptr<const Maps>&() const { return shared(); }
    const Maps& operator*() const { return *shared(); }
    const Maps* operator->() const { return shared().get(); }

private:
    std::shared_ptr<const Maps> m_local;
    std::shared_ptr<const RemoteMaps> m_remote;
};

} // namespace hmax
