#pragma once

#include "widgets/figure/Figure.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace hmax {

/// The gain, the gamma and the colour map of all responses.
class ColoringEditor : public QWidget {
    Q_OBJECT

public:
    explicit ColoringEditor(QWidget* parent = nullptr);

    void display(const Coloring& coloring);

signals:
    void edited(const hmax::Coloring& coloring);

private:
    void report();

    QSlider* m_gain;
    QSlider* m_gamma;
    QLabel* m_gainLabel;
    QLabel* m_gammaLabel;
    QComboBox* m_map;
};

} // namespace hmax
