#include "app/sources/Thumbnails.h"

#include "core/io/ImageFile.h"
#include "widgets/Strings.h"

#include <QFileInfo>
#include <QIcon>

namespace hmax {
namespace {

/// The middle square, at twice the size for sharp screens.
QImage squareThumbnail(const QString& path)
{
    const int pixels = 2 * Thumbnails::side;
    Thumbnail small;
    try {
        small = readThumbnail(toStd(path), 2 * pixels);
    } catch (const Error&) {
        return {}; // Opening it gives the cause.
    }
    const QImage whole(small.colours.data(), small.cols, small.rows, 3 * qsizetype(small.cols), QImage::Format_RGB888);
    const int shorter = std::min(whole.width(), whole.height());
    return whole.copy((whole.width() - shorter) / 2, (whole.height() - shorter) / 2, shorter, shorter)
        .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Thumbnails::Thumbnails(QObject* parent) : QAbstractListModel(parent)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowestPriority);
    connect(this, &Thumbnails::wanted, this, &Thumbnails::load);
}

Thumbnails::~Thumbnails()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void Thumbnails::setPaths(const QStringList& paths)
{
    beginResetModel();
    m_pool.clear();
    m_loading.clear();
    m_pictures.clear();
    m_paths = paths;
    endResetModel();
}

int Thumbnails::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_paths.size());
}

QVariant Thumbnails::data(const QModelIndex& index, int role) const
{
    const QString& path = m_paths[index.row()];
    if (role == Qt::ToolTipRole)
        return "<p>" + QFileInfo(path).fileName().toHtmlEscaped() + "</p>";
    if (role == Qt::AccessibleTextRole)
        return QFileInfo(path).fileName();
    if (role == Qt::SizeHintRole)
        return QSize(side + 6, side + 6);
    if (role != Qt::DecorationRole)
        return {};
    if (const QPixmap* picture = m_pictures.object(path))
        return QIcon(*picture);
    emit wanted(index.row());
    return {};
}

void Thumbnails::load(int row)
{
    const QString path = m_paths[row];
    if (m_loading.contains(path))
        return;
    m_loading.insert(path);
    const auto read = [this, row, path] {
        QMetaObject::invokeMethod(this, [this, row, path, image = squareThumbnail(path)] {
            auto* picture = new QPixmap(image.isNull() ? QPixmap(side, side) : QPixmap::fromImage(image));
            if (image.isNull())
                picture->fill(Qt::gray);
            m_pictures.insert(path, picture);
            m_loading.remove(path);
            if (m_paths.value(row) == path)
                emit dataChanged(index(row), index(row));
        });
    };
    m_pool.start(read, ++m_priority); // What came into view last is read first.
}

} // namespace hmax
