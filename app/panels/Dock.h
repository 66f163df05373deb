#pragma once

#include <QDockWidget>

class QHBoxLayout;
class QToolButton;

namespace hmax {

/// A dock whose title bar also holds its controls, which saves a row on a small screen.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const QString& name, const QString& title, QWidget* parent = nullptr);

protected:
    void addControl(QWidget* control, int stretch = 0);
    QToolButton* addButton(const QString& name, const QString& text, const QString& explanation);

private:
    QHBoxLayout* m_bar;
    int m_controls = 0;
};

} // namespace hmax
