#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

namespace hmax {

/// A list of image files. A thumbnail is read, off the GUI thread, when a view first asks for it.
class Thumbnails : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int side = 68;

    explicit Thumbnails(QObject* parent = nullptr);
    ~Thumbnails() override;

    void setPaths(const QStringList& paths);
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void wanted(int row) const;

private:
    void load(int row);

    QStringList m_paths;
    QCache<QString, QPixmap> m_pictures{1000};
    QSet<QString> m_loading;
    int m_priority = 0;
    QThreadPool m_pool;
};

} // namespace hmax
