#include "core/io/Files.h"

#include "core/base/Unicode.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <fstream>
#include <list>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace hmax {
namespace {

namespace fs = std::filesystem;

std::string lastSystemError()
{
    return std::generic_category().message(errno);
}

} // namespace

std::string fileNameOf(const std::string& path)
{
    return fs::path(path).filename();
}

std::string suffixOf(const std::string& path)
{
    const std::string extension = fs::path(path).extension();
    return extension.empty() ? "" : caseFolded(extension.substr(1));
}

std::string absolutePath(const std::string& path)
{
    return fs::absolute(path).lexically_normal();
}

std::string pathIn(const std::string& folder, const std::string& name)
{
    return fs::path(folder) / name;
}

bool isFile(const std::string& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const std::string& path)
{
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string formatOf(const std::string& path, const std::vector<std::string>& allowed)
{
    std::string suffix = suffixOf(path);
    if (std::ranges::find(allowed, suffix) == allowed.end())
        throw UsageError(Text("The name “%1” must end in one of: .%2").arg(path).arg(joined(allowed, ", .")));
    return suffix;
}

std::string readFile(const std::string& path, int64_t mostBytes)
{
    std::ifstream file(path, std::ios::binary);
    std::error_code notRegular; // A pipe does not know its size.
    const auto statedSize = int64_t(fs::file_size(path, notRegular));
    std::string bytes;
    while (file && std::max(statedSize, int64_t(bytes.size())) <= mostBytes) {
        const size_t before = bytes.size();
        bytes.resize(std::max(statedSize + 1, int64_t(2 * before + 4096)));
        file.read(bytes.data() + before, std::streamsize(bytes.size() - before));
        bytes.resize(before + file.gcount());
    }
    if (const int64_t size = std::max(statedSize, int64_t(bytes.size())); size > mostBytes)
        throw FileError(path, Text("It has %1 bytes; the limit is %2.").arg(size).arg(mostBytes));
    if (!file.eof() || file.bad())
        throw FileError(path, Text("It cannot be read: %1.").arg(lastSystemError()));
    return bytes;
}

std::string firstBytes(const std::string& path, size_t count)
{
    std::ifstream file(path, std::ios::binary);
    std::string bytes(count, '\0');
    file.read(bytes.data(), std::streamsize(count));
    bytes.resize(file.gcount());
    return bytes;
}

OutputFile::OutputFile(const std::string& path) : m_path(path)
{
    static std::atomic<int> drafts = 0;
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(path, ignored);
    m_target = target.empty() ? path : target.string();

    struct stat earlier {};
    const bool exists = stat(m_target.c_str(), &earlier) == 0;
    if (exists && !S_ISREG(earlier.st_mode))
        throw FileError(path, Text("It cannot be written, since it is a folder or a device."));
    if (exists && access(m_target.c_str(), W_OK) != 0)
        fail();

    // Hidden, so that listing the folder passes over it. Some libraries choose their format by the suffix.
    const std::string name =
        ".hmax-" + std::to_string(getpid()) + "-" + std::to_string(++drafts) + "." + suffixOf(path);
    m_draft = fs::path(m_target).replace_filename(name);
    m_stream = std::fopen(m_draft.c_str(), "wb");
    if (!m_stream)
        fail();
    if (exists)
        fchmod(fileno(m_stream), earlier.st_mode);
}

OutputFile::~OutputFile()
{
    if (m_stream)
        std::fclose(m_stream);
    if (!m_draft.empty())
        std::remove(m_draft.c_str());
}

void OutputFile::fail() const
{
    throw FileError(m_path, Text("It cannot be written: %1.").arg(lastSystemError()));
}

void OutputFile::write(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), m_stream) != bytes.size())
        fail();
}

void OutputFile::throwWriteFailure()
{
    std::fseek(m_stream, 0, SEEK_END);
    write(std::string(1 << 20, '\0'));
    finish();
    throw FileError(m_path, Text("It cannot be written: the disk may be full."));
}

void OutputFile::finish()
{
    if (!m_stream)
        return;
    if (std::fflush(m_stream) != 0 || fsync(fileno(m_stream)) != 0)
        fail();
    if (std::fclose(std::exchange(m_stream, nullptr)) != 0)
        fail();
}

void OutputFile::commit()
{
    finish();
    if (std::rename(m_draft.c_str(), m_target.c_str()) != 0)
        fail();
    m_draft.clear();
}

void writeFile(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void makeFolder(const std::string& path)
{
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure)
        throw FileError(path, Text("The folder cannot be made: %1.").arg(failure.message()));
}

void InputFiles::add(const std::string& path)
{
    struct stat file {};
    const std::string withoutFrame = path.substr(0, path.rfind('#'));
    for (const std::string& name : {path, withoutFrame}) {
        if (stat(name.c_str(), &file) != 0)
            continue;
        if (m_files.emplace(file.st_dev, file.st_ino).second)
            m_paths.push_back(name);
        return;
    }
}

void InputFiles::add(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths)
        add(path);
}

void InputFiles::checkOutput(const std::string& path) const
{
    struct stat file {};
    if (stat(path.c_str(), &file) == 0 && m_files.contains({file.st_dev, file.st_ino}))
        throw UsageError(Text("%1 is one of the inputs, and would be overwritten. Choose another name.").arg(path));
    const OutputFile trial(path);
}

void writeFileSet(const std::string& folder, const std::vector<NamedBytes>& files, const InputFiles& inputs,
                  const std::vector<std::string>& outdated)
{
    makeFolder(folder);
    for (const std::string& name : outdated)
        inputs.checkOutput(pathIn(folder, name));
    std::list<OutputFile> drafts;
    for (const NamedBytes& file : files) {
        inputs.checkOutput(pathIn(folder, file.name));
        OutputFile& draft = drafts.emplace_back(pathIn(folder, file.name));
        draft.write(file.bytes);
        draft.finish();
    }
    for (OutputFile& draft : drafts)
        draft.commit();
    for (const std::string& name : outdated) {
        if (std::ranges::find(files, name, &NamedBytes::name) == files.end())
            std::remove(pathIn(folder, name).c_str());
    }
}

std::string cacheFolder()
{
    const char* caches = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    const fs::path root = caches && *caches == '/' ? fs::path(caches) : fs::path(home ? home : ".") / ".cache";
    std::error_code ignored; // Whoever writes there copes with a failure.
    fs::create_directories(root / "hmax-explorer", ignored);
    return root / "hmax-explorer";
}

} // namespace hmax
