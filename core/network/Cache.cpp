#include "core/network/Cache.h"

#include <algorithm>

namespace hmax {

void Cache::clear()
{
    m_entries.clear();
    m_bytes = 0;
}

const Cache::Entry* Cache::entryOf(const std::string& key)
{
    const auto entry = std::ranges::find(m_entries, key, &Entry::key);
    if (entry == m_entries.end())
        return nullptr;
    m_entries.splice(m_entries.begin(), m_entries, entry);
    return &m_entries.front();
}

void Cache::insert(Entry entry)
{
    constexpr size_t mostEntries = 256;
    if (entry.bytes >= m_capacity)
        return;
    m_bytes += entry.bytes;
    m_entries.push_front(std::move(entry));
    while (m_bytes > m_capacity || m_entries.size() > mostEntries) {
        m_bytes -= m_entries.back().bytes;
        m_entries.pop_back();
    }
}

} // namespace hmax
