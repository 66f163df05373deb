#pragma once

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace hmax {

struct FileKind {
    QString title;
    QString suffix;
};

/// Empty if the user cancels. A name without a suffix gets that of the chosen kind.
QString askWhereToSave(QWidget* parent, const QString& title, const QList<FileKind>& kinds,
                       const QString& proposal = {});

/// Does `work` on another thread, and rethrows what it throws. Meanwhile the window is painted but takes no input.
void writeBehindProgress(QWidget* parent, const std::function<void()>& work);

/// Plain text, with a button that copies it.
void showCopyable(QWidget* parent, const QString& title, const QString& text);

/// Lists the shortcuts of the window's menus and of the figures.
void showShortcuts(QWidget* window);

} // namespace hmax
