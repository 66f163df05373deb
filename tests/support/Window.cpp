#include "tests/support/Window.h"

#include "app/panels/Banner.h"
#include "app/panels/Look.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <fstream>
#include <unistd.h>

namespace hmax {

TestWindow::TestWindow(QSize size)
{
    applyLook(false);
    magnifyText(1);
    sources().showFirstPhotograph();
    resize(size);
    show();
    docks().reveal("layers");
    settle();
}

bool TestWindow::settle()
{
    QCoreApplication::processEvents();
    return QTest::qWaitFor(
        [this] {
            return !sources().background().busy() && !studies().busy() && engine().settled() && engine().scene();
        },
        300'000);
}

QString TestWindow::message() const
{
    return findChild<Banner*>()->message();
}

void TestWindow::type(const QString& key, const QString& value)
{
    auto* control = findChild<QDockWidget*>("settings")->findChild<QWidget*>(key);
    QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(control, value);
    QTest::keyClick(control, Qt::Key_Return);
    settle();
}

void TestWindow::choose(const QString& menu, const QString& text)
{
    const QList<QAction*> actions = findChild<QMenu*>(menu)->actions();
    const auto action =
        std::ranges::find_if(actions, [&](const QAction* a) { return a->text().remove(u'&').contains(text); });
    if (action == actions.end())
        qFatal("No action “%s”", qUtf8Printable(text));
    (*action)->trigger();
    settle();
}

void TestWindow::answerDialog(const QString& path)
{
    auto* timer = new QTimer(this);
    timer->callOnTimeout([timer, path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        timer->stop();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    timer->start(10);
}

void TestWindow::answerQuestion(QMessageBox::StandardButton answer)
{
    auto* timer = new QTimer(this);
    timer->callOnTimeout([=] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            timer->stop();
            box->button(answer)->click();
        }
    });
    timer->start(10);
}

void TestWindow::exportPanel(const QString& view)
{
    QTest::mouseClick(panel(view).findChild<QToolButton*>("export"), Qt::LeftButton);
    settle();
    QTest::mouseClick(findChild<QDialog*>()->findChild<QPushButton*>("save"), Qt::LeftButton);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QPoint TestWindow::pointOf(const QString& view, const Target& target)
{
    for (const HitMap::TileArea& area : panel(view).canvas().hits().tiles) {
        if (area.tile->target == target)
            return area.rect.center().toPoint();
    }
    qFatal("The panel has no such map");
}

void TestWindow::click(const QString& view, QPoint point)
{
    QTest::mouseClick(&panel(view).canvas(), Qt::LeftButton, {}, point);
    settle();
}

void TestWindow::hover(const QString& view, QPoint point)
{
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&panel(view).canvas(), &move);
}

QStringList textsOf(const Block& block)
{
    QStringList texts{block.title};
    if (const auto* note = std::get_if<Note>(&block.content))
        texts.append(note->text);
    if (const auto* table = std::get_if<Table>(&block.content)) {
        for (const QStringList& row : table->rows)
            texts.append(row.join(u'|'));
    }
    for (const Block& child : block.children)
        texts.append(textsOf(child));
    return texts;
}

int64_t residentBytes()
{
    int64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

} // namespace hmax
