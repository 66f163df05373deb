#include "app/panels/FigureControls.h"

#include "app/figures/Parts.h"
#include "widgets/Translation.h"
#include "widgets/forms/ParameterEditor.h"

#include <QSlider>
#include <QToolButton>

namespace hmax {

// The kinds of control in a figure panel's title bar. The files ControlsFor*.cpp put them together.

void FigurePanel::keepShowing(const std::function<void()>& display)
{
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    connect(&m_workspace, &Workspace::selectionChanged, this, display);
}

QComboBox* FigurePanel::addLayerChoice(const QString& explanation, LayerNames (*offered)(const Settings&),
                                       const std::function<std::string()>& current,
                                       const std::function<void(Selection&, const QString&)>& choose)
{
    auto* box = new QComboBox;
    box->setObjectName("layer");
    box->setAccessibleName(explanation);
    box->setToolTip(explanation);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addControl(box);
    const auto listed = std::make_shared<LayerNames>();
    keepShowing([=, this] {
        const QSignalBlocker quiet(box);
        const LayerNames names = offered(m_workspace.settings());
        if (std::exchange(*listed, names) != names) {
            box->clear();
            for (const std::string& name : names)
                box->addItem(layerLabel(name), toQt(name));
        }
        box->setCurrentIndex(std::max(0, box->findData(toQt(current()))));
    });
    connect(box, &QComboBox::currentIndexChanged, this, [=, this] {
        m_workspace.select([&](Selection& selection) { choose(selection, box->currentData().toString()); });
    });
    return box;
}

QSlider* FigurePanel::addSlider(const QString& name, const QString& explanation, int most)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setToolTip(explanation);
    slider->setAccessibleName(explanation);
    slider->setRange(0, most);
    slider->setPageStep(most / 20 + 1);
    slider->setMinimumWidth(50);
    slider->setMaximumWidth(180);
    addControl(slider, 20);
    connect(slider, &QSlider::sliderPressed, &m_workspace, &Workspace::endGesture);
    connect(slider, &QSlider::sliderReleased, &m_workspace, &Workspace::endGesture);
    return slider;
}

QSlider* FigurePanel::addPercentSlider(const QString& name, const QString& explanation, int Selection::*percent)
{
    QSlider* slider = addSlider(name, explanation, 100);
    keepShowing([=, this] { slider->setValue(m_workspace.selection().*percent); });
    connect(slider, &QSlider::valueChanged, this,
            [=, this](int value) { m_workspace.select([&](Selection& selection) { selection.*percent = value; }); });
    return slider;
}

QWidget* FigurePanel::addEditor(const char* key)
{
    auto* editor = new ParameterEditor(parameter(Settings(), key));
    if (auto* box = editor->findChild<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(box->sizeHint().width());
    }
    addControl(editor);
    keepShowing([=, this] {
        editor->setEnabled(editor->row().existsIn(m_workspace.settings()));
        if (editor->row().existsIn(m_workspace.settings()))
            editor->display(m_workspace.settings());
    });
    connect(editor, &ParameterEditor::proposed, this,
            [=, this](const QString& value) { m_workspace.assign(key, value); });
    return editor;
}

QToolButton* FigurePanel::addTool(const QString& name, const QString& text, const std::function<void()>& work)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAccessibleName(text);
    addControl(button);
    if (work)
        connect(button, &QToolButton::clicked, this, work);
    return button;
}

void FigurePanel::addControls()
{
    const QHash<QString, void (FigurePanel::*)()> adders{
        {"filters", &FigurePanel::addFilterControls},          {"quantization", &FigurePanel::addQuantizationControls},
        {"compare", &FigurePanel::addCompareControls},         {"hardware", &FigurePanel::addHardwareControls},
        {"dictionary", &FigurePanel::addDictionaryControls},   {"invariance", &FigurePanel::addInvarianceControls},
        {"recognition", &FigurePanel::addRecognitionControls}, {"layer", &FigurePanel::addLayerControls},
        {"detector", &FigurePanel::addDetectorControls},       {"search", &FigurePanel::addSearchControls},
        {"inspector", &FigurePanel::addInspectorControls}};
    if (const auto add = adders.value(m_view.name))
        (this->*add)();
    if (m_view.needs.matrix)
        addMatrixControls();
    const QStringList name{m_view.name};
    if (showsSurvey(name) || showsAgreement(name) || showsExample(name) || showsScan(name) ||
        m_view.name == "quantization") {
        // For work that was cancelled. While it is running, the status line shows that.
        QToolButton* run = addTool("run", tr("Run"), [this] { m_studies.retry(); });
        run->hide();
        auto* timer = new QTimer(run);
        timer->callOnTimeout(run, [this, run, name] {
            run->setVisible(m_inSight && m_engine.scene() && m_engine.settled() && !m_studies.busy() &&
                            isPending(name, *m_engine.scene()));
        });
        timer->start(500);
    }
}

} // namespace hmax
