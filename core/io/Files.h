#pragma once

#include "core/base/Naming.h"

#include <cstdint>
#include <filesystem>
#include <set>

// Functions here throw a FileError, which names the file and the cause.
namespace hmax {

std::string fileNameOf(const std::string& path);
/// In lower case, without the dot.
std::string suffixOf(const std::string& path);
std::string absolutePath(const std::string& path);
std::string pathIn(const std::string& folder, const std::string& name);
bool isFile(const std::string& path);
bool isFolder(const std::string& path);

/// The suffix of `path`. Throws a UsageError unless it is one of `allowed`.
std::string formatOf(const std::string& path, const std::vector<std::string>& allowed);

/// Refuses files of more than `mostBytes`.
std::string readFile(const std::string& path, int64_t mostBytes);
/// Up to `count` bytes; none if the file cannot be read.
std::string firstBytes(const std::string& path, size_t count);

/// A file that appears whole or not at all. Until commit(), an earlier file of that name stays as it was.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    /// For a library that writes only to a named file.
    const std::string& draftPath() const { return m_draft; }
    /// After such a library has failed: throws with the cause, which more writing brings out.
    [[noreturn]] void throwWriteFailure();

    /// Finds out whether all that was written fitted the disk.
    void finish();
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string m_path;
    std::string m_target; ///< The path with its links followed.
    std::string m_draft;
    std::FILE* m_stream = nullptr;
};

void writeFile(const std::string& path, std::string_view bytes);
void makeFolder(const std::string& path);

/// The files that a job reads. It must not write over any of them, under whatever name.
class InputFiles {
public:
    void add(const std::string& path);
    void add(const std::vector<std::string>& paths);

    /// Fails early, before long work, if `path` is one of them (a UsageError) or could not be written.
    void checkOutput(const std::string& path) const;
    /// Each file once, in the order in which they were added.
    const std::vector<std::string>& paths() const { return m_paths; }

private:
    std::set<std::pair<uint64_t, uint64_t>> m_files; ///< Device and inode.
    std::vector<std::string> m_paths;
};

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// Writes files that belong together. None takes its place until all are on the disk. Then those of `outdated` that
/// were not written again are removed, since they would pass for part of the set.
void writeFileSet(const std::string& folder, const std::vector<NamedBytes>& files, const InputFiles& inputs,
                  const std::vector<std::string>& outdated = {});

/// The user's folder for what can be computed again.
std::string cacheFolder();

} // namespace hmax
