#include "app/panels/BarLabel.h"

#include <QResizeEvent>

namespace hmax {

BarLabel::BarLabel()
{
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setAutoFillBackground(true);
}

QSize BarLabel::sizeHint() const
{
    // Until the bar is laid out, the window's width is the better guess.
    return {100, heightForWidth(std::max(width(), window()->width() * 2 / 3))};
}

void BarLabel::resizeEvent(QResizeEvent* event)
{
    QLabel::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

} // namespace hmax
