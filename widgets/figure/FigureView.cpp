#include "widgets/figure/FigureView.h"

#include "widgets/figure/FigureParts.h"
#include "widgets/figure/Picking.h"
#include "widgets/figure/TimelinePainter.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <numbers>

namespace hmax {
namespace {

/// A window onto [0, 1].
struct Window {
    double begin;
    double length;

    Window shifted(double shareOfLength) const
    {
        return {std::clamp(begin + shareOfLength * length, 0.0, 1 - length), length};
    }

    Window zoomed(double anchor, double factor, double shortest) const
    {
        const double newLength = std::clamp(length / factor, shortest, 1.0);
        return Window{begin + anchor * (length - newLength), newLength}.shifted(0);
    }
};

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 120);
    m_playback.callOnTimeout(this, &FigureView::advance);
    m_film.setSingleShot(true);
    m_film.callOnTimeout(this, [this] {
        ++m_filmFrame;
        invalidate();
    });
}

void FigureView::setFigure(std::shared_ptr<const Figure> figure)
{
    if (figure == m_whole)
        return;
    m_whole = std::move(figure);
    m_newFigure = true;
    invalidate();
}

QSizeF FigureView::room() const
{
    return m_viewport.part ? m_viewport.part->roomWithin(area()) : area();
}

void FigureView::setColoring(const Coloring& coloring)
{
    Viewport next = m_viewport;
    next.coloring = coloring;
    setViewport(next);
}

void FigureView::showAlone(const std::optional<Part>& part)
{
    Viewport next = m_viewport;
    next.part = part;
    setViewport(next);
}

/// Without a point, the selected map or else the largest piece.
std::optional<Part> FigureView::partAt(std::optional<QPointF> point)
{
    if (m_viewport.part || !m_whole)
        return {};
    std::optional<Part> part = hmax::partAt(*m_whole, hits(), point);
    if (part)
        part->room = area();
    return part;
}

QImage FigureView::cleanImage()
{
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    const double ratio = devicePixelRatioF() * m_magnification;
    image.setDevicePixelRatio(ratio);
    Viewport unmarked = m_viewport;
    unmarked.marks = false;
    hits();
    m_renderer.render({m_figure->root}, image, {area(), 1, ratio, true}, Theme::of(palette()), unmarked);
    return image;
}

void FigureView::setRetina(const QRectF& shares)
{
    if (std::exchange(m_viewport.retina, shares) != shares)
        invalidate();
}

void FigureView::setLinkedCursor(std::optional<QPointF> shares)
{
    if (std::exchange(m_cursor, shares) != shares)
        update();
}

void FigureView::setMagnification(double factor)
{
    m_magnification = factor;
    invalidate();
    emit resized();
}

void FigureView::setSpotlight(const QString& name)
{
    m_spotlight = name;
    update();
}

void FigureView::setPlaying(bool playing)
{
    playing ? m_playback.start(33) : m_playback.stop();
}

/// What is in view takes twelve seconds, over and over.
void FigureView::advance()
{
    Viewport next = m_viewport;
    double& cursor = next.cursors[0];
    cursor += (next.timeEnd - next.timeBegin) * m_playback.interval() / 12'000;
    cursor = cursor < next.timeBegin || cursor > next.timeEnd ? next.timeBegin : cursor;
    setViewport(next);
}

void FigureView::invalidate()
{
    m_stale = true;
    update();
}

const HitMap& FigureView::hits()
{
    const double ratio = devicePixelRatioF() * m_magnification;
    const QSize pixels = size() * devicePixelRatioF();
    if (!m_stale && m_image.size() == pixels)
        return m_hits;
    m_stale = false;
    if (m_image.size() != pixels)
        m_image = QImage(pixels, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    m_figure = m_whole ? m_whole : std::make_shared<const Figure>();
    if (m_viewport.part)
        m_figure = std::make_shared<const Figure>(partOf(*m_figure, *m_viewport.part));
    m_hits =
        m_renderer.render(*m_figure, m_image, {area(), 1, ratio, false, m_filmFrame}, Theme::of(palette()), m_viewport);
    const auto plays = [](const HitMap::TileArea& drawn) { return drawn.tile->plays; };
    if (!m_film.isActive() && std::ranges::any_of(m_hits.tiles, plays))
        m_film.start(110);
    return m_hits;
}

void FigureView::paintOverlays(QPainter& painter)
{
    const HitMap& drawn = hits();
    painter.setPen(QPen(Theme::of(palette()).highlight, 2));
    for (const auto& [rect, name] : drawn.namedBlocks) {
        if (name == m_spotlight)
            painter.drawRoundedRect(rect.adjusted(-4, -3, 4, 3), 4, 4);
    }
    if (m_box)
        painter.drawRect(*m_box);
    painter.setPen(QPen(palette().highlight(), 2));
    if (hasFocus())
        painter.drawRect(QRectF({}, area()).adjusted(1, 1, -1, -1));

    for (const HitMap::TileArea& area : m_cursor ? std::span(drawn.tiles) : std::span<const HitMap::TileArea>()) {
        const QPoint point =
            area.fromRetina({(m_cursor->x() - 0.5) * area.frame.width(), (m_cursor->y() - 0.5) * area.frame.height()})
                .toPoint();
        if (!area.tile->retinal || !area.rect.contains(point))
            continue;
        const int arm = area.rect.width() > 80 ? 6 : 3;
        painter.setClipRect(area.rect);
        for (const auto& [color, half] : {std::pair(Qt::black, 1), std::pair(Qt::white, 0)}) {
            painter.fillRect(QRect(point, point).adjusted(-arm - half, -half, arm + half, half), color);
            painter.fillRect(QRect(point, point).adjusted(-half, -arm - half, half, arm + half), color);
        }
    }
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    hits();
    QPainter painter(this);
    painter.scale(m_magnification, m_magnification);
    painter.drawImage(QPoint(), m_image);
    paintOverlays(painter);
    if (std::exchange(m_newFigure, false)) {
        if (m_pointer)
            describePointer();
        emit figurePainted();
    }
}

void FigureView::resizeEvent(QResizeEvent* /*event*/)
{
    emit resized();
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        invalidate();
}

std::optional<FigureView::Handle> FigureView::handleAt(std::optional<QPointF> point)
{
    for (const HitMap::TileArea& area : hits().tiles) {
        if (area.tile->retinal && (!point || area.rect.contains(*point))) {
            const double wipe = area.rect.left() + m_viewport.wipe * area.rect.width();
            const bool whole = m_viewport.retina == Viewport().retina;
            return Handle{area.rect, false, point && area.tile->wipedIn && (whole || std::abs(point->x() - wipe) < 12),
                          area.tile->takesBoxes};
        }
    }
    for (const HitMap::TimelineArea& area : hits().timelines) {
        if (!point || area.rect.contains(*point))
            return Handle{area.rect, true};
    }
    return {};
}

void FigureView::setViewport(const Viewport& viewport)
{
    const Viewport before = std::exchange(m_viewport, viewport);
    if (before.retina != viewport.retina)
        emit retinaMoved(viewport.retina);
    if (before != viewport)
        invalidate();
    if (before.coloring != viewport.coloring)
        emit coloringChanged(viewport.coloring);
    if (before.part != viewport.part) {
        emit partChanged();
        emit resized();
    }
}

void FigureView::zoom(const Handle& handle, QPointF point, double factor)
{
    Viewport next = m_viewport;
    const QPointF offset = point - handle.rect.topLeft();
    if (handle.timeline) {
        const Window time = Window{next.timeBegin, next.timeEnd - next.timeBegin}.zoomed(
            offset.x() / handle.rect.width(), factor, 1e-5);
        next.timeBegin = time.begin;
        next.timeEnd = time.begin + time.length;
    } else {
        constexpr double shortest = 1.0 / 256;
        const Window x =
            Window{next.retina.left(), next.retina.width()}.zoomed(offset.x() / handle.rect.width(), factor, shortest);
        const Window y =
            Window{next.retina.top(), next.retina.height()}.zoomed(offset.y() / handle.rect.height(), factor, shortest);
        next.retina = {x.begin, y.begin, x.length, y.length};
    }
    setViewport(next);
}

void FigureView::pan(const Handle& handle, QPointF pixels)
{
    Viewport next = m_viewport;
    const QPointF shares(-pixels.x() / handle.rect.width(), -pixels.y() / handle.rect.height());
    if (handle.timeline) {
        const Window time = Window{next.timeBegin, std::min(1.0, next.timeEnd - next.timeBegin)}.shifted(shares.x());
        next.timeBegin = time.begin;
        next.timeEnd = time.begin + time.length;
    } else {
        next.retina.moveTo(Window{next.retina.left(), next.retina.width()}.shifted(shares.x()).begin,
                           Window{next.retina.top(), next.retina.height()}.shifted(shares.y()).begin);
    }
    setViewport(next);
}

void FigureView::describePointer()
{
    const Pick pick = m_pointer ? pickAt(hits(), m_viewport, *m_pointer) : Pick();
    setCursor(pick.target.kind != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit pointedAt(pick.description, pick.shares);
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position() / m_magnification;
    m_dragged.reset();
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position() / m_magnification;
    if (m_pressed && !m_dragged && (point - *m_pressed).manhattanLength() > 4)
        m_dragged = handleAt(m_pressed);
    if (m_dragged && m_dragged->box) {
        m_box = QRectF(*m_pressed, point).normalized() & m_dragged->rect;
        update();
    } else if (m_dragged && m_dragged->wipe) {
        Viewport next = m_viewport;
        next.wipe = std::clamp((point.x() - m_dragged->rect.left()) / m_dragged->rect.width(), 0.0, 1.0);
        setViewport(next);
    } else if (m_dragged) {
        pan(*m_dragged, point - *std::exchange(m_pressed, point));
    } else {
        m_pointer = point;
        describePointer();
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool clicked = std::exchange(m_pressed, std::nullopt) && !m_dragged;
    m_dragged.reset();
    if (clicked)
        click(event->position() / m_magnification,
              event->button() != Qt::LeftButton || event->modifiers() & Qt::ShiftModifier);
    const std::optional<QRectF> box = std::exchange(m_box, std::nullopt);
    if (!box)
        return;
    update();
    const std::vector<HitMap::TileArea>& tiles = hits().tiles;
    const auto area = std::ranges::find_if(tiles, [](const HitMap::TileArea& drawn) { return drawn.tile->takesBoxes; });
    if (area != tiles.end() && !box->isEmpty())
        emit boxed({area->toRetina(box->topLeft()), area->toRetina(box->bottomRight())});
}

/// On a timeline it also sets the first cursor, or the second.
void FigureView::click(QPointF point, bool second)
{
    const Pick pick = pickAt(hits(), m_viewport, point);
    Viewport next = m_viewport;
    for (const HitMap::TimelineArea& area : hits().timelines) {
        if (area.rect.contains(point))
            next.cursors[size_t(second)] = timeShareAt(area, m_viewport, point.x());
    }
    setViewport(next);
    if (pick.target.kind != 0 && !second)
        emit picked(pick.target, pick.shares);
}

/// It undoes the zoom, or else shows one piece alone, or else the whole again.
void FigureView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Viewport unzoomed{.coloring = m_viewport.coloring, .part = m_viewport.part};
    const bool zoomed = m_viewport.retina != unzoomed.retina || m_viewport.timeEnd - m_viewport.timeBegin < 1;
    zoomed ? setViewport(unzoomed) : showAlone(partAt(event->position() / m_magnification));
}

void FigureView::contextMenuEvent(QContextMenuEvent* event)
{
    const QPointF point = QPointF(event->pos()) / m_magnification;
    const std::optional<Handle> handle = handleAt(point);
    const std::optional<Part> part =
        partAt(event->reason() == QContextMenuEvent::Mouse ? std::optional(point) : std::nullopt);
    if ((handle && handle->timeline) || (!part && !m_viewport.part))
        return; // There, a right click sets a cursor.
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(part ? tr("Show This Alone") : tr("Show Everything"), this, [this, part] { showAlone(part); });
    menu->addAction(tr("Export This…"), this, [this, part] {
        if (part)
            showAlone(part);
        emit exportRequested();
    });
    menu->popup(event->globalPos());
}

/// As in other viewers of images: E for exposure and G for gamma, with Shift for less.
bool FigureView::changeColoring(const QKeyEvent& event)
{
    const double factor = std::pow(std::numbers::sqrt2, event.modifiers() & Qt::ShiftModifier ? -1 : 1);
    Coloring coloring = m_viewport.coloring;
    if (event.key() == Qt::Key_E)
        coloring.gain = std::clamp(coloring.gain * factor, 1 / Coloring::mostGain, Coloring::mostGain);
    else if (event.key() == Qt::Key_G)
        coloring.gamma = std::clamp(coloring.gamma * std::sqrt(factor), 1 / Coloring::mostGamma, Coloring::mostGamma);
    else
        return false;
    setColoring(coloring);
    return true;
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    if (const std::optional<Handle> handle = handleAt(event->position() / m_magnification))
        zoom(*handle, event->position() / m_magnification, std::pow(1.25, event->angleDelta().y() / 120.0));
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int across = int(key == Qt::Key_Right) - int(key == Qt::Key_Left);
    const int down = int(key == Qt::Key_Down) - int(key == Qt::Key_Up);
    const int closer = int(key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_W) -
                       int(key == Qt::Key_Minus || key == Qt::Key_S);
    const QPointF shift(across + int(key == Qt::Key_D) - int(key == Qt::Key_A), down);
    const std::optional<Handle> handle = handleAt({});
    if ((across != 0 || down != 0) && !(event->modifiers() & Qt::ShiftModifier))
        emit stepped(across, down);
    else if (handle && closer != 0)
        zoom(*handle, handle->rect.center(), std::pow(1.5, closer));
    else if (handle && !shift.isNull())
        pan(*handle, -0.2 * QPointF(shift.x() * handle->rect.width(), shift.y() * handle->rect.height()));
    else if (key == Qt::Key_0)
        setViewport({.coloring = m_viewport.coloring, .part = m_viewport.part});
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        showAlone(partAt(m_pointer));
    else if (!changeColoring(*event))
        QWidget::keyPressEvent(event);
}

void FigureView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    describePointer();
}

} // namespace hmax
