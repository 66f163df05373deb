#include "app/panels/StimulusPanel.h"

#include "app/panels/SketchPad.h"
#include "widgets/Translation.h"
#include "widgets/forms/ParameterEditor.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace hmax {

StimulusPanel::StimulusPanel(Workspace& workspace, Sources& sources, QWidget* parent)
    : Dock("stimulus", tr("Stimulus"), parent), m_workspace(workspace), m_form(new QFormLayout(new QWidget))
{
    m_form->setContentsMargins(8, 2, 8, 6);
    m_form->setVerticalSpacing(4);
    auto* pad = new SketchPad;
    m_form->addRow(pad);
    m_form->setRowVisible(pad, false);
    for (const Parameter& row : parameters(Settings())) {
        if (row.phase == Phase::Stimulus)
            addRow(row);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(scroller);

    QToolButton* sketch = addButton("sketch", tr("Sketch"), tr("Draw your own stimulus on a fresh pad"));
    sketch->setCheckable(true);
    connect(sketch, &QToolButton::toggled, this, [this, pad](bool on) {
        m_form->setRowVisible(pad, on);
        if (on)
            pad->clear();
    });
    connect(pad, &SketchPad::drawn, &sources, &Sources::showSketch);
    connect(addButton("reset", tr("Reset"), tr("Show the source as it is")), &QToolButton::clicked, this,
            [this] { m_workspace.change(tr("the stimulus"), [](Setup& setup) { setup.settings.stimulus = {}; }); });
}

void StimulusPanel::addRow(const Parameter& row)
{
    QWidget* control = nullptr;
    if (row.kind == Parameter::Kind::Choice) {
        auto* editor = new ParameterEditor(row);
        connect(editor, &ParameterEditor::proposed, this,
                [this, &row](const QString& value) { m_workspace.assign(QString::fromUtf8(row.key), value); });
        connect(&m_workspace, &Workspace::setupChanged, editor,
                [this, editor] { editor->display(m_workspace.settings()); });
        control = editor;
    } else {
        control = makeSlider(row);
    }
    m_form->addRow(translated(row.label), control);
    const auto display = [this, &row, control] { m_form->setRowVisible(control, row.applies(m_workspace.settings())); };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
}

QWidget* StimulusPanel::makeSlider(const Parameter& row)
{
    const double span = row.range.most - row.range.least;
    const double steps = row.kind == Parameter::Kind::Integer || span > 50 ? 1 : span > 10 ? 10 : 100; // A unit.
    auto* slider = new QSlider(Qt::Horizontal);
    auto* reading = new QLabel;
    slider->setObjectName(QString::fromUtf8(row.key));
    slider->setAccessibleName(translated(row.label));
    slider->setToolTip(translated(row.help));
    slider->setRange(int(row.range.least * steps), int(row.range.most * steps));
    reading->setMinimumWidth(reading->fontMetrics().horizontalAdvance("−180"));
    reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto display = [=, this, &row] {
        const double value = QByteArray::fromStdString(row.get(m_workspace.settings())).toDouble();
        const QSignalBlocker quiet(slider);
        slider->setValue(int(std::lround(value * steps)));
        reading->setText(number(value));
    };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    connect(slider, &QSlider::sliderPressed, &m_workspace, &Workspace::endGesture);
    connect(slider, &QSlider::valueChanged, this, [this, &row, steps](int value) {
        m_workspace.change(
            translated(row.label), [&](Setup& setup) { row.set(setup.settings, numberText(value / steps)); },
            Change::Tick);
    });
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(reading);
    return layout->parentWidget();
}

} // namespace hmax
