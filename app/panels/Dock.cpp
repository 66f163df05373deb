#include "app/panels/Dock.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hmax {
namespace {

constexpr int spacing = 4;

QHBoxLayout* newRow()
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

} // namespace

Dock::Dock(const QString& name, const QString& title, QWidget* parent)
    : QDockWidget(title, parent), m_bar(new QGridLayout(new QWidget)),
      m_title(new QLabel("<b>" + title.toHtmlEscaped() + "</b>")), m_controls(newRow()), m_buttons(newRow())
{
    setObjectName(name);
    setFeatures(NoDockWidgetFeatures);
    m_controls->addStretch(1);
    m_controls->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setContentsMargins(7, 1, 2, 2);
    m_bar->setHorizontalSpacing(spacing + 2);
    m_bar->setVerticalSpacing(0);
    m_bar->addWidget(m_title, 0, 0);
    m_bar->addWidget(m_controls->parentWidget(), 0, 1);
    m_bar->addWidget(m_buttons->parentWidget(), 0, 2);
    m_bar->setColumnStretch(1, 1);
    m_bar->setRowMinimumHeight(0, 24);
    m_bar->parentWidget()->installEventFilter(this);
    m_controls->parentWidget()->installEventFilter(this);
    setTitleBarWidget(m_bar->parentWidget());
}

void Dock::showTitle(bool shown)
{
    m_title->setVisible(shown);
}

void Dock::addControl(QWidget* control, int stretch)
{
    m_controls->insertWidget(m_controls->count() - 1, control, stretch);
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
    m_buttons->addWidget(button);
    m_buttons->setSpacing(0);
    return button;
}

bool Dock::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeControls();
    return QDockWidget::eventFilter(watched, event);
}

void Dock::placeControls()
{
    const int title = m_title->isHidden() ? 0 : m_title->sizeHint().width();
    const int beside = m_bar->parentWidget()->width() - title - m_buttons->sizeHint().width() - 5 * spacing;
    const bool below = m_controls->count() > 1 && m_controls->minimumSize().width() > beside;
    if (std::exchange(m_below, below) == below)
        return;
    m_bar->removeWidget(m_controls->parentWidget());
    m_bar->addWidget(m_controls->parentWidget(), below ? 1 : 0, below ? 0 : 1, 1, below ? 3 : 1);
}

} // namespace hmax
