#include "app/panels/Dock.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace hmax {

Dock::Dock(const QString& name, const QString& title, QWidget* parent)
    : QDockWidget(title, parent), m_bar(new QHBoxLayout(new QWidget))
{
    setObjectName(name);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* label = new QLabel("<b>" + title.toHtmlEscaped() + "</b>");
    label->setMinimumSize(20, 24);
    m_bar->setContentsMargins(7, 1, 2, 2);
    m_bar->setSpacing(3);
    m_bar->addWidget(label);
    m_bar->addStretch(1);
    setTitleBarWidget(m_bar->parentWidget());
}

void Dock::addControl(QWidget* control, int stretch)
{
    m_bar->insertWidget(++m_controls, control, stretch);
}

QToolButton* Dock::addButton(const QString& name, const QString& text, const QString& explanation)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(explanation);
    button->setAccessibleName(explanation);
    button->setAutoRaise(true);
    if (text.size() < 2)
        button->setMaximumWidth(22);
    m_bar->addWidget(button);
    return button;
}

} // namespace hmax
