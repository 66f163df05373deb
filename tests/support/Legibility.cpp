#include "tests/support/Legibility.h"

#include "widgets/figure/FigureView.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QTabBar>

namespace hmax {
namespace {

QStringList faultsOf(FigureView& canvas)
{
    QStringList faults;
    const std::vector<HitMap::Words>& all = canvas.hits().words;
    const QRectF whole = QRectF(canvas.rect()).adjusted(-1, -1, 1, 1);
    for (size_t i = 0; i < all.size(); ++i) {
        if (all[i].cut || !whole.contains(all[i].rect.normalized().adjusted(0, 0, 0.1, 0.1)))
            faults.append("Cut in " + canvas.accessibleName() + ": " + all[i].text);
        for (const HitMap::Words& earlier : std::span(all).first(i)) {
            if (earlier.rect.adjusted(0.5, 0.5, -0.5, -0.5).intersects(all[i].rect))
                faults.append("Overlap in " + canvas.accessibleName() + ": " + earlier.text + " | " + all[i].text);
        }
    }
    return faults;
}

/// Its words, if it has too little room for them.
QString cutTextOf(const QWidget& widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                            : label->sizeHint().width() <= label->width() + 1;
        return fits ? QString() : label->text();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return metrics.horizontalAdvance(box->currentText()) + 24 <= box->width() ? QString() : box->currentText();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return tabs->sizeHint().width() <= tabs->width() + 1 ? QString() : tabs->tabText(tabs->count() - 1);
    if (widget.inherits("QToolBarExtension"))
        return "A toolbar's last buttons";
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (!button || !button->icon().isNull())
        return {};
    return metrics.horizontalAdvance(button->text().remove(u'&')) + 4 <= button->width() ? QString() : button->text();
}

bool sticksOut(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    return widget.geometry().right() > parent->width() || widget.x() < 0;
}

} // namespace

QStringList illegibleTexts(QWidget& window)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // For a label that has only just changed.
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->visibleRegion().isEmpty())
            continue;
        if (auto* canvas = qobject_cast<FigureView*>(widget))
            faults += faultsOf(*canvas);
        else if (const QString text = cutTextOf(*widget); !text.isEmpty())
            faults.append("Cut: " + text);
        else if (!widget->isWindow() && sticksOut(*widget))
            faults.append(QString("Sticks out: %1 %2").arg(widget->metaObject()->className(), widget->objectName()));
    }
    return faults;
}

QStringList namelessControls(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isInnerPart = widget->focusProxy() || widget->parentWidget()->focusProxy() == widget;
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || isInnerPart ||
            widget->inherits("QTabBar"))
            continue;
        if (widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults.append(QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName()));
    }
    return faults;
}

} // namespace hmax
