#include "app/panels/Dialogs.h"

#include "widgets/Translation.h"

#include <QAction>
#include <QEventLoop>
#include <QFileDialog>
#include <QHeaderView>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <future>

namespace hmax {

QString askWhereToSave(QWidget* parent, const QString& title, const QList<FileKind>& kinds, const QString& proposal)
{
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters.append(QString("%1 (*.%2)").arg(kind.title, kind.suffix));
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.first().suffix);
    dialog.selectFile(proposal);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void writeBehindProgress(QWidget* parent, const std::function<void()>& work)
{
    QProgressDialog progress(tr("Writing…"), {}, 0, 0, parent);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(400);
    progress.setValue(0);
    QEventLoop loop;
    std::future<void> done = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        work();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    done.get();
}

void showCopyable(QWidget* parent, const QString& title, const QString& text)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(720, 440);
    auto* page = new QPlainTextEdit(text);
    page->setReadOnly(true);
    page->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    QObject::connect(copy, &QPushButton::clicked, dialog, [text] { QGuiApplication::clipboard()->setText(text); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->open();
}

void showShortcuts(QWidget* window)
{
    auto* list = new QTreeWidget;
    list->setHeaderLabels({tr("Keys"), tr("Action")});
    list->setRootIsDecorated(false);
    list->setAccessibleName(tr("Shortcuts"));
    QList<QStringList> rows{{tr("Arrows"), tr("Select the next map or prototype")},
                            {tr("Wheel, W, S, +, −"), tr("Zoom the maps or the timeline")},
                            {tr("Drag, A, D, Shift+arrows"), tr("Pan")},
                            {tr("Double click, Enter"), tr("Show one map or plot alone, or go back")},
                            {"0", tr("Undo the zoom")},
                            {tr("E, Shift+E"), tr("More or less gain")},
                            {tr("G, Shift+G"), tr("More or less gamma")},
                            {tr("Escape"), tr("End the presentation, or go back")},
                            {tr("Click, right click"), tr("Set the timeline's two cursors")},
                            {tr("Hold F"), tr("Show A in place of B")},
                            {tr("Space"), tr("Play, pause or freeze")},
                            {tr("Page Down, Page Up"), tr("Step through a lesson")}};
    for (const QAction* action : window->findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty())
            rows.append({action->shortcut().toString(QKeySequence::NativeText), action->text().remove(u'&')});
    }
    for (const QStringList& row : rows)
        new QTreeWidgetItem(list, row);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Shortcuts"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(620, 460);
    dialog->show();
}

} // namespace hmax
