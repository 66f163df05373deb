#include "app/panels/SketchPad.h"

#include <QMouseEvent>
#include <QPainter>

namespace hmax {
namespace {

const QColor ground(128, 128, 128);

} // namespace

SketchPad::SketchPad(QWidget* parent) : QWidget(parent)
{
    setFixedSize(200, 200);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Sketch pad"));
    setToolTip(tr("Draw here. The right button rubs out."));
    m_picture.fill(ground);
}

void SketchPad::clear()
{
    m_picture.fill(ground);
    update();
    emit drawn(m_picture);
}

void SketchPad::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_picture);
}

void SketchPad::mousePressEvent(QMouseEvent* event)
{
    m_last = event->position() + QPointF(0.01, 0);
    mouseMoveEvent(event);
}

void SketchPad::mouseMoveEvent(QMouseEvent* event)
{
    const bool rubbing = event->buttons().testFlag(Qt::RightButton);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(double(m_picture.width()) / width(), double(m_picture.height()) / height());
    painter.setPen(QPen(rubbing ? ground : Qt::white, rubbing ? 18 : 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(std::exchange(m_last, event->position()), event->position());
    painter.end();
    update();
    emit drawn(m_picture);
}

} // namespace hmax
