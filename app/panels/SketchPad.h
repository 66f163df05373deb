#pragma once

#include <QImage>
#include <QWidget>

namespace hmax {

/// A square to draw on in white. The right button rubs out.
class SketchPad : public QWidget {
    Q_OBJECT

public:
    explicit SketchPad(QWidget* parent = nullptr);

    void clear();

signals:
    void drawn(const QImage& picture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QImage m_picture{280, 280, QImage::Format_RGB32};
    QPointF m_last;
};

} // namespace hmax
