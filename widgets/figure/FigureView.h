#pragma once

#include "widgets/figure/Renderer.h"

#include <QTimer>
#include <QWidget>

namespace hmax {

/// Shows a figure, and turns the mouse and the keys into zooming, panning, pointing and picking.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    const std::shared_ptr<const Figure>& figure() const { return m_whole; }
    void setFigure(std::shared_ptr<const Figure> figure);

    const Viewport& viewport() const { return m_viewport; }
    void setRetina(const QRectF& shares);

    void setColoring(const Coloring& coloring);
    /// Shows only this part of the figure, or else all of it.
    void showAlone(const std::optional<Part>& part);
    /// As it is drawn, but without marks of the selection or of the pointer.
    QImage cleanImage();

    /// Marks this point, in shares of the frame, on every retinal map.
    void setLinkedCursor(std::optional<QPointF> shares);
    std::optional<QPointF> linkedCursor() const { return m_cursor; }

    /// Enlarges text and lines, for a projector. The figure then has less room.
    void setMagnification(double factor);
    /// For which the figure should be made.
    QSizeF room() const;
    /// Frames the block of this name.
    void setSpotlight(const QString& name);
    /// Moves the timeline's first cursor along.
    void setPlaying(bool playing);
    void setViewport(const Viewport& viewport);

    /// Where everything is, as drawn now.
    const HitMap& hits();

signals:
    void picked(const hmax::Target& target, std::optional<QPointF> shares);
    void boxed(const QRectF& retina);
    void pointedAt(const QString& description, std::optional<QPointF> shares);
    void retinaMoved(const QRectF& shares);
    void stepped(int across, int down); ///< By an arrow key.
    void partChanged();
    void exportRequested();
    void coloringChanged(const hmax::Coloring& coloring);
    void resized();
    void figurePainted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What a gesture moves: the maps or the timeline, through the area in which it is made.
    struct Handle {
        QRectF rect;
        bool timeline = false;
        bool wipe = false;
        bool box = false;
    };

    std::optional<Handle> handleAt(std::optional<QPointF> point);
    void zoom(const Handle& handle, QPointF point, double factor);
    void pan(const Handle& handle, QPointF pixels);
    void click(QPointF point, bool second);
    QSizeF area() const { return QSizeF(size()) / m_magnification; }
    std::optional<Part> partAt(std::optional<QPointF> point);
    bool changeColoring(const QKeyEvent& event);
    void advance();
    void paintOverlays(QPainter& painter);
    void describePointer();
    void invalidate();

    Renderer m_renderer;
    std::shared_ptr<const Figure> m_whole;
    std::shared_ptr<const Figure> m_figure; ///< What is drawn: the whole, or its part.
    Viewport m_viewport;
    QImage m_image;
    HitMap m_hits;
    bool m_stale = true;
    bool m_newFigure = false;
    std::optional<QPointF> m_cursor;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_pressed; ///< Where a press or the last step of a drag was.
    std::optional<Handle> m_dragged;
    std::optional<QRectF> m_box;
    double m_magnification = 1;
    QString m_spotlight;
    QTimer m_playback;
    QTimer m_film;
    int m_filmFrame = 0;
};

} // namespace hmax
