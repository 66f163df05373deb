#include "core/io/Npy.h"

#include "core/input/Input.h"

#include <algorithm>
#include <bit>
#include <fcntl.h>
#include <fstream>
#include <map>
#include <regex>
#include <sys/mman.h>
#include <unistd.h>

namespace hmax {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr std::string_view magic = "\x93NUMPY";

std::string headerFor(const std::vector<size_t>& shape, const std::string& type = "<f4")
{
    constexpr size_t preambleBytes = 10;
    std::string fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const size_t extent : shape)
        fields += std::to_string(extent) + ", ";
    fields += "), }";
    fields.resize((fields.size() + preambleBytes) / 64 * 64 + 63 - preambleBytes, ' ');
    fields += '\n';
    return std::string(magic) + '\1' + '\0' + char(fields.size() % 256) + char(fields.size() / 256) + fields;
}

std::string_view bytesOf(std::span<const float> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

struct Header {
    std::string type; ///< Such as "u1" or "f4".
    bool bigEndian = false;
    bool columnMajor = false;
    std::vector<int64_t> shape;
    size_t bytes = 0;
};

std::optional<Header> headerOf(const std::string& path)
{
    const std::string beginning = firstBytes(path, 1024);
    const size_t end = beginning.find('\n', 12);
    if (!beginning.starts_with(magic) || end == std::string::npos)
        return {};
    const std::string fields = beginning.substr(10, end - 10);
    std::smatch type;
    std::smatch shape;
    if (!std::regex_search(fields, type, std::regex(R"('descr': *'([<>|=])(\w+)')")) ||
        !std::regex_search(fields, shape, std::regex(R"('shape': *\(((\d{1,9}L?,? *)*)\))")))
        return {};
    Header header{.type = type[2],
                  .bigEndian = type[1] == ">",
                  .columnMajor = std::regex_search(fields, std::regex("'fortran_order': *True")),
                  .bytes = end + 1};
    const std::regex number(R"(\d{1,9})");
    for (std::sregex_iterator extent(shape[1].first, shape[1].second, number); extent != std::sregex_iterator();
         ++extent)
        header.shape.push_back(std::stoll(extent->str()));
    return header;
}

template <class Value>
std::vector<double> valuesIn(const std::string& path, const Header& header, size_t count)
{
    if (std::filesystem::file_size(path) < header.bytes + count * sizeof(Value))
        throw Error(Text("The %1 data is damaged or cut short.").arg("NumPy"));
    std::vector<Value> values(count);
    const std::span bytes(reinterpret_cast<char*>(values.data()), count * sizeof(Value));
    std::ifstream(path, std::ios::binary).seekg(std::streamoff(header.bytes)).read(bytes.data(), std::ssize(bytes));
    for (auto value = bytes.begin(); header.bigEndian && value != bytes.end(); value += sizeof(Value))
        std::reverse(value, value + sizeof(Value));
    return {values.begin(), values.end()};
}

class NpyStack : public FrameFile {
public:
    explicit NpyStack(const std::string& path)
    {
        static const std::map<std::string, SampleType> types{
            {"b1", SampleType::UInt8},  {"u1", SampleType::UInt8}, {"i1", SampleType::Int8},
            {"u2", SampleType::UInt16}, {"i2", SampleType::Int16}, {"u4", SampleType::UInt32},
            {"i4", SampleType::Int32},  {"f4", SampleType::Float}, {"f8", SampleType::Double}};
        const std::optional<Header> header = headerOf(path);
        if (!header)
            throw Error(Text("It is not a NumPy array of numbers, or it is damaged."));
        m_header = *header;
        if (!types.contains(m_header.type))
            throw Error(Text("Its samples are of type %1. Save them as uint8, uint16 or float32.").arg(m_header.type));
        m_type = types.at(m_header.type);
        m_sampleBytes = m_header.type[1] - '0';
        findAxes();
        map(path);
    }

    int frameCount() override { return int(m_axes[0].count); }

    Samples read(int frame) override
    {
        const auto& [frames, rows, cols, channels] = m_axes;
        const Samples scattered{.data = m_mapped.get() + m_header.bytes + frame * frames.stride,
                                .type = m_type,
                                .rows = int(rows.count),
                                .cols = int(cols.count),
                                .channels = int(channels.count),
                                .rowBytes = rows.stride,
                                .white = m_header.type == "b1" ? 1.0 : 0.0};
        return packed(scattered, cols.stride, channels.stride, m_header.bigEndian);
    }

private:
    struct ArrayAxis {
        int64_t count = 1;
        int64_t stride = 0; ///< Bytes.
    };

    void findAxes()
    {
        constexpr int mostChannels = 4;
        std::vector<int64_t> shape = m_header.shape;
        if (shape.size() < 2 || shape.size() > 4 || (shape.size() == 4 && shape[3] > mostChannels) ||
            std::ranges::count(shape, 0) > 0)
            throw Error(Text("A stack must be laid out (N, H, W) or (N, H, W, 3), with the channels last."));
        if (shape.size() == 2 || shape.back() > mostChannels)
            shape.push_back(1);
        if (shape.size() == 3)
            shape.insert(shape.begin(), 1);
        checkImageSize(shape[2], shape[1]);
        int64_t stride = m_sampleBytes;
        for (int step = 0; step < 4; ++step) {
            const int axis = m_header.columnMajor ? step : 3 - step;
            m_axes[axis] = {shape[axis], stride};
            stride *= shape[axis];
        }
        m_fileBytes = m_header.bytes + stride;
    }

    void map(const std::string& path)
    {
        if (std::filesystem::file_size(path) < m_fileBytes)
            throw Error(Text("The %1 data is damaged or cut short.").arg("NumPy"));
        const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
        void* mapped = mmap(nullptr, m_fileBytes, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (mapped == MAP_FAILED)
            throw std::bad_alloc();
        m_mapped.reset(static_cast<char*>(mapped), [size = m_fileBytes](char* bytes) { munmap(bytes, size); });
    }

    Header m_header;
    SampleType m_type = SampleType::UInt8;
    int m_sampleBytes = 1;
    std::array<ArrayAxis, 4> m_axes; ///< Frame, y, x and channel.
    size_t m_fileBytes = 0;
    std::shared_ptr<char> m_mapped;
};

} // namespace

std::string toNpy(const std::vector<size_t>& shape, std::span<const float> values)
{
    return headerFor(shape).append(bytesOf(values));
}

std::string toNpy(const std::vector<size_t>& shape, std::span<const int> values)
{
    return headerFor(shape, "<i4").append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

void writeNpy(OutputFile& file, const Matrix& matrix)
{
    file.write(headerFor({size_t(matrix.rows()), size_t(matrix.cols())}));
    for (int row = 0; row < matrix.rows(); ++row)
        file.write(bytesOf(matrix[row]));
}

std::string toNpy(const std::vector<size_t>& shape, std::span<const double> values)
{
    return headerFor(shape, "<f8").append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

NumericArray readNpyArray(const std::string& path, size_t mostValues)
{
    const std::optional<Header> header = headerOf(path);
    if (!header)
        throw Error(Text("It is not a NumPy array of numbers, or it is damaged."));
    double count = 1;
    for (const int64_t side : header->shape)
        count *= double(side);
    if (count > double(mostValues))
        throw Error(Text("It has %1 values; the limit is %2.").arg(count).arg(mostValues));

    using Reader = std::vector<double> (*)(const std::string&, const Header&, size_t);
    static const std::map<std::string, Reader> readers{
        {"f8", valuesIn<double>},  {"f4", valuesIn<float>},    {"i8", valuesIn<int64_t>}, {"u8", valuesIn<uint64_t>},
        {"i4", valuesIn<int32_t>}, {"u4", valuesIn<uint32_t>}, {"i2", valuesIn<int16_t>}, {"u2", valuesIn<uint16_t>},
        {"i1", valuesIn<int8_t>},  {"u1", valuesIn<uint8_t>},  {"b1", valuesIn<uint8_t>}};
    if (!readers.contains(header->type))
        throw Error(Text("Its values are of type %1. Save them as float32 or float64.").arg(header->type));
    NumericArray array{{header->shape.begin(), header->shape.end()},
                       readers.at(header->type)(path, *header, size_t(count))};
    if (header->columnMajor)
        std::ranges::reverse(array.shape);
    array.transposed = header->columnMajor;
    return array;
}

std::unique_ptr<FrameFile> openNpyStack(const std::string& path)
{
    return std::make_unique<NpyStack>(path);
}

bool isNpyTable(const std::string& path)
{
    const std::optional<Header> header = headerOf(path);
    return header && header->shape.size() < 3;
}

} // namespace hmax
