#include "app/panels/Banner.h"

#include "app/panels/BarLabel.h"

#include <QPushButton>

namespace hmax {

Banner::Banner(QWidget* parent) : QToolBar(parent), m_label(new BarLabel), m_button(new QPushButton)
{
    setObjectName("banner");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setContentsMargins(8, 2, 8, 2);
    addWidget(m_label);
    m_button->setObjectName("offer");
    m_offer = addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this, [this] {
        dismiss();
        m_work();
    });
    addAction(tr("Dismiss"), this, [this] { display({}, {}); });
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, &Banner::dismiss);
    hide();
}

void Banner::display(const QString& message, const QColor& tint)
{
    m_expiry.stop();
    m_offer->setVisible(false);
    m_label->setText(message);
    m_label->setPalette(QPalette(Qt::black, tint, tint, tint, tint, Qt::black, Qt::black, tint, tint));
    setVisible(!message.isEmpty());
}

void Banner::showProblem(const QString& message)
{
    display(message, 0xffd9d0);
}

void Banner::showNote(const QString& message)
{
    display(message, 0xdcebff);
    m_expiry.start(8000);
}

void Banner::offer(const QString& message, const QString& button, std::function<void()> work)
{
    display(message, 0xdcebff);
    m_button->setText(button);
    m_offer->setVisible(true);
    m_work = std::move(work);
}

void Banner::setStandingWarning(const QString& message)
{
    const QString before = std::exchange(m_standing, message);
    if (before != message && (m_label->text().isEmpty() || m_label->text() == before))
        dismiss();
}

void Banner::dismiss()
{
    display(m_standing, 0xffefc2);
}

QString Banner::message() const
{
    return m_label->text();
}

} // namespace hmax
