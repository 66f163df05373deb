#include "app/panels/ColoringEditor.h"

#include "widgets/Translation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <cmath>

namespace hmax {
namespace {

constexpr double stepsInOctave = 4;

int stepsOf(double factor)
{
    return int(std::lround(stepsInOctave * std::log2(factor)));
}

QSlider* newSlider(const char* name, const QString& spokenName, double most)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(spokenName);
    slider->setRange(-stepsOf(most), stepsOf(most));
    slider->setMinimumWidth(150);
    return slider;
}

} // namespace

ColoringEditor::ColoringEditor(QWidget* parent)
    : QWidget(parent), m_gain(newSlider("gain", tr("Gain"), Coloring::mostGain)),
      m_gamma(newSlider("gamma", tr("Gamma"), Coloring::mostGamma)), m_gainLabel(new QLabel), m_gammaLabel(new QLabel),
      m_map(new QComboBox)
{
    m_map->setAccessibleName(tr("Colour map"));
    m_map->addItem(tr("Viridis"), int(ColorMap::Magnitude));
    m_map->addItem(tr("Inferno"), int(ColorMap::Heat));
    m_map->addItem(tr("Grey"), int(ColorMap::Grey));
    m_gainLabel->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Gamma") + " 0.000"));
    auto* reset = new QPushButton(tr("Reset"));
    auto* form = new QFormLayout(this);
    form->addRow(m_gainLabel, m_gain);
    form->addRow(m_gammaLabel, m_gamma);
    form->addRow(tr("Colour map"), m_map);
    form->addRow(reset);
    display({});
    connect(m_gain, &QSlider::valueChanged, this, &ColoringEditor::report);
    connect(m_gamma, &QSlider::valueChanged, this, &ColoringEditor::report);
    connect(m_map, &QComboBox::currentIndexChanged, this, &ColoringEditor::report);
    connect(reset, &QPushButton::clicked, this, [this] { emit edited({}); });
}

void ColoringEditor::display(const Coloring& coloring)
{
    const QSignalBlocker quiet(this);
    m_gain->setValue(stepsOf(coloring.gain));
    m_gamma->setValue(stepsOf(coloring.gamma));
    m_map->setCurrentIndex(m_map->findData(int(coloring.map)));
    m_gainLabel->setText(tr("Gain") + u' ' + number(coloring.gain, 2));
    m_gammaLabel->setText(tr("Gamma") + u' ' + number(coloring.gamma, 2));
}

void ColoringEditor::report()
{
    emit edited({.gain = std::exp2(m_gain->value() / stepsInOctave),
                 .gamma = std::exp2(m_gamma->value() / stepsInOctave),
                 .map = ColorMap(m_map->currentData().toInt())});
}

} // namespace hmax
