#pragma once

#include <QDockWidget>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace hmax {

/// A dock whose title bar also holds its controls, which saves a row on a small screen. Where they would not fit
/// beside the title, they go below it.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// A tab already names it.
    void showTitle(bool shown);
    void addControl(QWidget* control, int stretch = 0);

protected:
    QToolButton* addButton(const QString& name, const QString& text, const QString& explanation);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeControls();

    QGridLayout* m_bar;
    QLabel* m_title;
    QHBoxLayout* m_controls;
    QHBoxLayout* m_buttons;
    bool m_below = false;
};

} // namespace hmax
