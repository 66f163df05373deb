#pragma once

#include <QLabel>

namespace hmax {

/// Wrapped text that fills a toolbar, which does not ask its widgets how tall they are at their width.
class BarLabel : public QLabel {
public:
    BarLabel();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace hmax
