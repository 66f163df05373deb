#include "app/io/Npy.h"

#include "app/io/Files.h"

#include <QIODevice>
#include <bit>

namespace hmax {

void writeNpy(const QString& path, const std::vector<size_t>& shape, std::span<const float> values)
{
    static_assert(std::endian::native == std::endian::little);
    QByteArray header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const size_t extent : shape)
        header += QByteArray::number(qulonglong(extent)) + ", ";
    header += "), }";
    constexpr qsizetype preambleBytes = 10;
    header = header.leftJustified((header.size() + preambleBytes) / 64 * 64 + 63 - preambleBytes, ' ') + '\n';
    const auto headerBytes = uint16_t(header.size());
    writeFile(path, [&](QIODevice& file) {
        file.write("\x93NUMPY\x01\x00", 8);
        file.write(reinterpret_cast<const char*>(&headerBytes), sizeof(headerBytes));
        file.write(header);
        file.write(reinterpret_cast<const char*>(values.data()), qint64(values.size_bytes()));
    });
}

} // namespace hmax
