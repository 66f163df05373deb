#pragma once

#include "app/MainWindow.h"
#include "app/panels/FigurePanel.h"
#include "widgets/figure/FigureView.h"

#include <QMessageBox>

namespace hmax {

/// The real window, shown on the first photograph, with ways to work it as a user does.
class TestWindow : public MainWindow {
public:
    explicit TestWindow(QSize size = {1280, 720});

    /// Waits until the panels answer the workspace, and says whether they did.
    bool settle();
    const Scene& scene() { return *engine().scene(); }
    QString message() const;

    /// Types a value into the settings form.
    void type(const QString& key, const QString& value);
    /// Triggers the action of a menu whose text holds `text`.
    void choose(const QString& menu, const QString& text);
    /// Names this file in the next file dialog that opens.
    void answerDialog(const QString& path);
    /// Presses this button in the next question that opens.
    void answerQuestion(QMessageBox::StandardButton answer);
    /// Presses a panel's export button, and accepts what is offered.
    void exportPanel(const QString& view);

    /// The middle of the first map of a panel that has this target.
    QPoint pointOf(const QString& view, const Target& target);
    void click(const QString& view, QPoint point);
    void hover(const QString& view, QPoint point);
};

/// Every title, note and table row of a block and of those in it.
QStringList textsOf(const Block& block);

/// Resident memory, in bytes.
int64_t residentBytes();

} // namespace hmax
