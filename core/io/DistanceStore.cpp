#include "core/io/DistanceStore.h"

#include "core/base/Hash.h"
#include "core/gpu/Processor.h"
#include "core/io/Files.h"
#include "core/network/Keys.h"

#include <algorithm>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <sys/file.h>
#include <unistd.h>

namespace hmax {
namespace {

namespace fs = std::filesystem;

void removeOldest(const std::string& folder)
{
    constexpr uintmax_t mostBytes = uintmax_t(4) << 30;
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newestFirst;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".rows")
            newestFirst.emplace(entry.last_write_time(ignored), entry.path());
    }
    uintmax_t total = 0;
    for (const auto& [time, path] : newestFirst) {
        total += fs::file_size(path, ignored);
        if (total > mostBytes)
            fs::remove(path, ignored);
    }
}

/// Records of a picture's hash, a checksum and a row, only ever appended. Whatever goes wrong, rows are merely
/// computed again.
class RowFile {
public:
    RowFile(const std::string& path, int width)
        : m_file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)),
          m_recordBytes(2 * hashBytes + width * ssize_t(sizeof(float))),
          m_appending(flock(m_file, LOCK_EX | LOCK_NB) == 0)
    {
        const off_t size = lseek(m_file, 0, SEEK_END);
        std::string picture(hashBytes, '\0');
        for (; m_end + m_recordBytes <= size; m_end += m_recordBytes) {
            if (pread(m_file, picture.data(), hashBytes, m_end) == hashBytes)
                m_places[picture] = m_end;
        }
    }
    ~RowFile() { close(m_file); }
    RowFile(const RowFile&) = delete;
    RowFile& operator=(const RowFile&) = delete;

    bool read(const std::string& picture, std::span<float> row) const
    {
        const auto place = m_places.find(picture);
        std::string record(m_recordBytes, '\0');
        if (place == m_places.end() || pread(m_file, record.data(), m_recordBytes, place->second) != m_recordBytes)
            return false;
        record.copy(reinterpret_cast<char*>(row.data()), row.size_bytes(), 2 * hashBytes);
        return record == recordOf(picture, row);
    }

    void write(const std::string& picture, std::span<const float> row)
    {
        const std::string record = recordOf(picture, row);
        const std::scoped_lock turn(m_mutex);
        if (m_appending && pwrite(m_file, record.data(), m_recordBytes, m_end) == m_recordBytes)
            m_end += m_recordBytes;
    }

private:
    static constexpr auto hashBytes = ssize_t(Hash::length);

    static std::string recordOf(const std::string& picture, std::span<const float> row)
    {
        const std::string_view values(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        return (picture + Hash().add(picture).add(values).digits()).append(values);
    }

    int m_file;
    ssize_t m_recordBytes;
    bool m_appending; ///< Unless another run holds the file.
    off_t m_end = 0;
    std::map<std::string, off_t> m_places;
    std::mutex m_mutex;
};

} // namespace

RowStore openDistanceStore(const Readout& readout)
{
    const Network& network = readout.network();
    const std::string folder = cacheFolder();
    removeOldest(folder);
    Hash key;
    key.add(buildKey()).add(arithmeticName()).add(network.learntHash());
    key.add(phaseKey(network.settings, Phase::Stimulus, Phase::Search)).add(joined(readout.layers(), ","));
    const auto file = std::make_shared<RowFile>(pathIn(folder, key.digits() + ".rows"), readout.width());
    return {.read = [file](const std::string& picture, std::span<float> row) { return file->read(picture, row); },
            .write = [file](const std::string& picture, std::span<const float> row) { file->write(picture, row); }};
}

} // namespace hmax
