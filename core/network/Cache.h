#pragma once

#include "core/base/Stopwatch.h"

#include <list>
#include <memory>
#include <string>

namespace hmax {

/// A layer's output, with the key that names everything it depends on.
template <class T>
struct Cached {
    std::shared_ptr<const T> value;
    std::string key{};
    double milliseconds = 0; ///< What computing it took, whenever that was.

    const T& operator*() const { return *value; }
    const T* operator->() const { return value.get(); }
};

/// Keeps the most recently used values within a number of bytes. For one thread at a time.
class Cache {
public:
    explicit Cache(size_t capacity) : m_capacity(capacity) {}

    /// `compute` returns a T, and `byteSize(T)` is found by argument-dependent lookup.
    template <class T, class Compute>
    Cached<T> get(const std::string& key, const Compute& compute)
    {
        return share<T>(key, [&] { return std::make_shared<const T>(compute()); });
    }

    /// The same where `make` returns a shared pointer.
    template <class T, class Make>
    Cached<T> share(const std::string& key, const Make& make)
    {
        if (const Entry* entry = entryOf(key))
            return {std::static_pointer_cast<const T>(entry->value), key, entry->milliseconds};
        const Stopwatch watch;
        std::shared_ptr<const T> value = make();
        return put(key, std::move(value), watch.milliseconds());
    }

    /// Null if it is not there.
    template <class T>
    std::shared_ptr<const T> find(const std::string& key)
    {
        const Entry* entry = entryOf(key);
        return entry ? std::static_pointer_cast<const T>(entry->value) : nullptr;
    }

    template <class T>
    Cached<T> put(const std::string& key, std::shared_ptr<const T> value, double milliseconds = 0)
    {
        insert({key, value, byteSize(*value), milliseconds});
        return {std::move(value), key, milliseconds};
    }

    size_t bytes() const { return m_bytes; }
    void clear();

private:
    struct Entry {
        std::string key;
        std::shared_ptr<const void> value;
        size_t bytes = 0;
        double milliseconds = 0;
    };

    const Entry* entryOf(const std::string& key);
    void insert(Entry entry);

    size_t m_capacity;
    size_t m_bytes = 0;
    std::list<Entry> m_entries; ///< The most recently used first.
};

} // namespace hmax
