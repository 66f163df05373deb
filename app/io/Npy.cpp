#include "app/io/Npy.h"

#include "app/io/Files.h"
#include "widgets/Translation.h"

#include <QFile>

#include <bit>

namespace hmax {
namespace {

QByteArray headerFor(const std::vector<size_t>& shape)
{
    static_assert(std::endian::native == std::endian::little);
    QByteArray header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const size_t extent : shape)
        header += QByteArray::number(qulonglong(extent)) + ", ";
    header += "), }";
    constexpr qsizetype preambleBytes = 10;
    header = header.leftJustified((header.size() + preambleBytes) / 64 * 64 + 63 - preambleBytes, ' ') + '\n';
    const auto headerBytes = uint16_t(header.size());
    return QByteArray("\x93NUMPY\x01\x00", 8) +
           QByteArray(reinterpret_cast<const char*>(&headerBytes), sizeof(headerBytes)) + header;
}

void writeFloats(QIODevice& file, std::span<const float> values)
{
    file.write(reinterpret_cast<const char*>(values.data()), qint64(values.size_bytes()));
}

} // namespace

void writeNpy(const QString& path, const std::vector<size_t>& shape, std::span<const float> values)
{
    writeFile(path, [&](QIODevice& file) {
        file.write(headerFor(shape));
        writeFloats(file, values);
    });
}

void writeNpy(const QString& path, const Matrix& matrix)
{
    writeFile(path, [&](QIODevice& file) {
        file.write(headerFor({size_t(matrix.rows()), size_t(matrix.cols())}));
        for (int row = 0; row < matrix.rows(); ++row)
            writeFloats(file, matrix[row]);
    });
}

void readNpyRows(const QString& path, Matrix& matrix, Span rows)
{
    QFile file(path);
    const QByteArray header = headerFor({size_t(rows.size()), size_t(matrix.cols())});
    const qint64 rowBytes = matrix.cols() * qint64(sizeof(float));
    bool whole = file.open(QIODevice::ReadOnly) && file.read(header.size()) == header;
    for (int row = rows.begin; whole && row < rows.end; ++row)
        whole = file.read(reinterpret_cast<char*>(matrix[row].data()), rowBytes) == rowBytes;
    if (!whole)
        throw FileError(path, tr("It is not a .npy file of the %1 × %2 values that its manifest lists.")
                                  .arg(rows.size())
                                  .arg(matrix.cols()));
}

} // namespace hmax
