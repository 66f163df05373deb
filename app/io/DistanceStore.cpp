#include "app/io/DistanceStore.h"

#include "app/io/Files.h"
#include "core/kernels/Targets.h"
#include "core/settings/Parameter.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QLockFile>

#include <mutex>

namespace hmax {
namespace {

constexpr qint64 mostBytes = qint64(4) << 30;
constexpr qint64 keyBytes = 20;

template <class Value>
QByteArrayView bytesOf(std::span<const Value> values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size_bytes())};
}

QByteArray fileKey(const QString& path)
{
    const QFileInfo file(path);
    return QCryptographicHash::hash(
        QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()).toUtf8() +
            file.canonicalFilePath().toUtf8(),
        QCryptographicHash::Sha1);
}

QString networkKey(const Network& network)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(fileKey(QCoreApplication::applicationFilePath()));
    hash.addData(
        QByteArray::fromStdString(stageKey(network.settings, Stage::Stimulus, Stage::S2) + kernels::currentTarget()));
    for (const PrototypeSet& set : network.dictionary->sets) {
        hash.addData(bytesOf(std::span(set.values)));
        for (const Origin& origin : set.origins)
            hash.addData(bytesOf<double>(std::array{double(origin.band), origin.centreY, origin.centreX}));
    }
    for (const std::vector<Quantizer>& band : network.quantizers.value ? *network.quantizers : PerMap<Quantizer>()) {
        for (const Quantizer& quantizer : band)
            hash.addData(bytesOf(std::span(quantizer.levels)));
    }
    return hash.result().toHex();
}

void removeOldest(QDir folder)
{
    qint64 total = 0;
    for (const QFileInfo& file : folder.entryInfoList({"*.rows"}, QDir::Files, QDir::Time)) {
        if ((total += file.size()) > mostBytes)
            folder.remove(file.fileName());
    }
}

/// Records of a key and a row, only ever appended. Whatever goes wrong, rows are merely computed again.
class RowFile {
public:
    RowFile(const QString& path, int width)
        : m_lock(path + ".lock"), m_file(path), m_recordBytes(keyBytes + width * qint64(sizeof(float)))
    {
        m_lock.setStaleLockTime(0);
        if (!m_lock.tryLock() || !m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return;
        for (; m_end + m_recordBytes <= m_file.size() && m_file.seek(m_end); m_end += m_recordBytes)
            m_places[m_file.read(keyBytes)] = m_end + keyBytes;
    }

    bool read(const QByteArray& key, std::span<float> row)
    {
        const std::scoped_lock turn(m_mutex);
        return m_places.contains(key) && m_file.seek(m_places[key]) &&
               m_file.read(reinterpret_cast<char*>(row.data()), m_recordBytes - keyBytes) == m_recordBytes - keyBytes;
    }

    void write(const QByteArray& key, std::span<const float> row)
    {
        const std::scoped_lock turn(m_mutex);
        if (m_file.isOpen() && m_file.seek(m_end) && m_file.write(key + bytesOf(row).toByteArray()) == m_recordBytes)
            m_end += m_recordBytes;
    }

private:
    QLockFile m_lock;
    QFile m_file;
    qint64 m_recordBytes;
    qint64 m_end = 0;
    QHash<QByteArray, qint64> m_places;
    std::mutex m_mutex;
};

} // namespace

StoreOpener distanceStore(const QStringList& paths)
{
    return [paths](const Network& network) {
        const QDir folder(cacheFolder());
        removeOldest(folder);
        const auto file =
            std::make_shared<RowFile>(folder.filePath(networkKey(network) + ".rows"), network.featureCount());
        return RowStore{[=](int image, std::span<float> row) {
                            return !paths[image].isEmpty() && file->read(fileKey(paths[image]), row);
                        },
                        [=](int image, std::span<const float> row) {
                            if (!paths[image].isEmpty())
                                file->write(fileKey(paths[image]), row);
                        }};
    };
}

} // namespace hmax
