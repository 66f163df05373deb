#include "app/figures/Parts.h"
#include "app/panels/FigurePanel.h"
#include "app/panels/Look.h"
#include "core/io/MeasuredFile.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"
#include "widgets/forms/ParameterEditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSlider>
#include <QToolButton>

namespace hmax {

// The controls in each figure panel's title bar.

void FigurePanel::keepShowing(const std::function<void()>& display)
{
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    connect(&m_workspace, &Workspace::selectionChanged, this, display);
}

template <class Choice>
QComboBox* FigurePanel::addChoice(const QString& name, const QString& explanation, const QStringList& titles,
                                  Choice Selection::*choice)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(explanation);
    box->setToolTip(explanation);
    box->addItems(titles);
    box->setMinimumWidth(48);
    addControl(box);
    keepShowing([this, choice, box] { box->setCurrentIndex(int(m_workspace.selection().*choice)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, choice](int index) {
        m_workspace.select([&](Selection& selection) { selection.*choice = Choice(index); });
    });
    return box;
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
        {"filters", &FigurePanel::addFilterControls},         {"quantization", &FigurePanel::addQuantizationControls},
        {"compare", &FigurePanel::addCompareControls},        {"hardware", &FigurePanel::addHardwareControls},
        {"dictionary", &FigurePanel::addDictionaryControls},  {"invariance", &FigurePanel::addInvarianceControls},
        {"recognition", &FigurePanel::addRecognitionControls}};
    if (const auto add = adders.value(m_view.name))
        (this->*add)();
    if (m_view.needs.matrix)
        addMatrixControls();
    const QStringList name{m_view.name};
    if (showsSurvey(name) || showsAgreement(name) || m_view.name == "quantization") {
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

void FigurePanel::addMatrixControls()
{
    addLayerChoice(
        tr("The layer that is shown large"), keptLayers,
        [this] { return matrixLayer(m_workspace.selection(), m_workspace.settings()); },
        [](Selection& selection, const QString& layer) { selection.pairLayer = layer; });
    addEditor("rdm.metric")->setMinimumWidth(120);
    addControl(new QLabel(tr("Standardise")));
    addEditor("rdm.standardise");
    addChoice("colors", tr("What the colours and the map show"), {tr("Values"), tr("Percentiles")},
              &Selection::rankColors);
    addChoice("sides", tr("What stands along the sides"), {tr("Names"), tr("Pictures"), tr("Categories")},
              &Selection::matrixSides);
    if (m_view.name == "rsa")
        addTool("measured", tr("Measured…"), [this] {
            const QString path = QFileDialog::getOpenFileName(this, tr("Open Measured Dissimilarities"), {},
                                                              tr("Matrices (*.npy *.mat *.csv *.tsv *.txt)"));
            if (!path.isEmpty())
                openMeasured(path);
        });
}

void FigurePanel::openMeasured(const QString& path)
{
    m_studies.startTask([this, path](const Job&) -> Background::Completion {
        try {
            return [this, measured = readMeasured(toStd(path))] {
                m_workspace.change(tr("opening measurements"), [&](Setup& setup) { setup.measured = measured; });
            };
        } catch (const MustChoose& choice) {
            return [this, path, names = toQt(choice.names)] {
                bool accepted = false;
                const QString name =
                    QInputDialog::getItem(this, tr("Open Measured Dissimilarities"), tr("The file holds several. Use:"),
                                          names, 0, false, &accepted);
                if (accepted)
                    openMeasured(toQt(fileOfMeasured(toStd(path))) + u'#' + name);
            };
        }
    });
}

void FigurePanel::addFilterControls()
{
    addChoice("page", tr("Page"), {tr("SVD"), tr("Methods")}, &Selection::filtersPage);
    static constexpr int mostRank = 12; // One step further is the exact filter.
    QSlider* slider = addSlider("rank", tr("The rank of S1's filters; at the right end they are exact"), mostRank + 1);
    slider->setMinimum(1);
    auto* label = new QLabel;
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("rank %1").arg(mostRank)));
    addControl(label);
    keepShowing([this, slider, label] {
        const int layer = selectedOrFirst<FilterSettings>(m_workspace.selection(), m_workspace.settings());
        slider->setEnabled(layer >= 0);
        const FilterSettings s1 = layer < 0 ? FilterSettings() : m_workspace.settings().of<FilterSettings>(layer);
        const bool svd = s1.method == FilterMethod::Svd;
        const QSignalBlocker quiet(slider);
        slider->setValue(svd ? std::min(s1.rank, mostRank) : slider->maximum());
        label->setText(svd ? tr("rank %1").arg(s1.rank) : s1.method == FilterMethod::Exact ? tr("exact") : QString());
    });
    connect(slider, &QSlider::valueChanged, this, [this](int rank) {
        m_workspace.change(
            tr("the rank"),
            [&](Setup& setup) {
                auto& s1 = setup.settings.of<FilterSettings>(
                    selectedOrFirst<FilterSettings>(m_workspace.selection(), setup.settings));
                s1.method = rank <= mostRank                  ? FilterMethod::Svd
                            : setup.settings.datapath.integer ? FilterMethod::Separable
                                                              : FilterMethod::Exact;
                s1.rank = rank > mostRank ? FilterSettings().rank : rank;
            },
            Change::Tick);
    });
}

void FigurePanel::addQuantizationControls()
{
    addChoice("page", tr("Page"), {tr("C1"), tr("Fit"), tr("C2")}, &Selection::quantizationPage);
    auto* label = new QLabel(tr("levels"));
    addControl(label);
    QWidget* c1 = addEditor("c1.levels");
    QWidget* c2 = addEditor("c2.levels");
    QSlider* steps =
        addPercentSlider("iteration", tr("Step through the iterations of Lloyd-Max"), &Selection::lloydMaxPercent);
    keepShowing([=, this] {
        const QuantizationPage page = m_workspace.selection().quantizationPage;
        c1->setVisible(page != QuantizationPage::C2);
        c2->setVisible(page == QuantizationPage::C2);
        label->setVisible(page == QuantizationPage::Histograms);
        steps->setVisible(page == QuantizationPage::LloydMax);
    });
}

void FigurePanel::addCompareControls()
{
    addChoice("page", tr("Page"), {tr("Side by side"), tr("Wipe"), tr("Flick")}, &Selection::compareMode);
    const QToolButton* flick = addTool("flick", tr("Hold for A (F)"), {});
    connect(flick, &QToolButton::pressed, this, [this] { m_workspace.flick(true); });
    connect(flick, &QToolButton::released, this, [this] { m_workspace.flick(false); });
}

void FigurePanel::addHardwareControls()
{
    QComboBox* pages =
        addChoice("page", tr("Page"), {tr("Timeline"), tr("Datapath"), tr("Sweep")}, &Selection::hardwarePage);
    connect(pages, &QComboBox::activated, this, [this](int page) {
        if (HardwarePage(page) == HardwarePage::Sweep && width() < 640)
            emit fillRequested();
    });
    QComboBox* unit = addChoice("unit", tr("The unit of time"), {tr("ms"), tr("cycles")}, &Selection::inCycles);
    QToolButton* play = addTool("play", tr("Play the timeline"), {});
    play->setCheckable(true);
    play->setAutoRaise(true);
    play->setIcon(symbolIcon(Symbol::Play));
    play->setToolTip(play->text());
    connect(play, &QToolButton::toggled, m_canvas, &FigureView::setPlaying);
    keepShowing([=, this] {
        const bool timeline = m_workspace.selection().hardwarePage == HardwarePage::Timeline;
        unit->setVisible(timeline);
        play->setVisible(timeline);
        play->setChecked(timeline && play->isChecked());
    });
    addSweepControls();
}

void FigurePanel::addSweepControls()
{
    QWidgetList controls;
    for (QString Selection::*axis : {&Selection::firstSweep, &Selection::secondSweep}) {
        auto* box = new QComboBox;
        const bool first = axis == &Selection::firstSweep;
        box->setObjectName(first ? "first" : "second");
        box->setAccessibleName(tr("A setting to sweep"));
        box->setMinimumWidth(30);
        if (!first)
            box->addItem(tr("None"), QString());
        for (const std::string_view key : usualSweepKeys())
            box->addItem(translated(parameter(Settings(), key).label), QString::fromUtf8(key));
        addControl(controls.emplace_back(box));
        keepShowing(
            [=, this] { box->setCurrentIndex(box->findData((m_workspace.selection().*axis).section(u'=', 0, 0))); });
        connect(box, &QComboBox::activated, this, [=, this] {
            m_workspace.select([&](Selection& selection) { selection.*axis = box->currentData().toString(); });
        });
    }
    controls +=
        {addChoice("cost", tr("The cost"), {tr("Cost"), tr("Memory"), tr("Adders"), tr("Period")}, &Selection::cost),
         addTool("run", tr("Run"), [this] { m_studies.retry(); })};
    controls += addTool("narrowest", tr("Narrowest…"), [this] {
        bool accepted = false;
        const double least =
            QInputDialog::getDouble(this, tr("Narrowest Widths"),
                                    tr("Lower every width while C2's agreement with floating point stays at or above:"),
                                    0.99, 0.5, 0.999999, 6, &accepted, {}, 0.001);
        if (accepted)
            m_studies.narrow(least);
    });
    keepShowing([=, this] {
        for (QWidget* control : controls)
            control->setVisible(m_workspace.selection().hardwarePage == HardwarePage::Sweep);
    });
}

void FigurePanel::addDictionaryControls()
{
    const auto matches = [](const Settings& settings) {
        LayerNames names;
        for (const int layer : settings.layersWith<MatchSettings>())
            names.push_back(settings.layers[layer].name);
        return names;
    };
    const auto current = [this] {
        const Settings& settings = m_workspace.settings();
        const int layer = matchBelow(settings, settings.indexOf(toStd(m_workspace.selection().prototypeLayer)));
        return settings.layers[layer < 0 ? matchBelow(settings, settings.indexOf(featureLayers(settings)[0])) : layer]
            .name;
    };
    QComboBox* layers = addLayerChoice(
        tr("The layer of the prototypes"), matches, current,
        [](Selection& selection, const QString& layer) { selection.layer = selection.prototypeLayer = layer; });
    keepShowing([layers] { layers->setVisible(layers->count() > 1); });
    addPercentSlider("ranking", tr("Move from the best-matching prototypes to the worst"),
                     &Selection::dictionaryPercent);
}

void FigurePanel::addInvarianceControls()
{
    addChoice("variation", tr("What is changed"), {tr("Shift"), tr("Size"), tr("Rotation"), tr("Contrast")},
              &Selection::variation);
    addControl(new QLabel(tr("C1 pools by")));
    addEditor("c1.operation")->setMinimumWidth(100);
    addControl(new QLabel(tr("Unit of")));
    const auto current = [this] {
        // A prototype stands for its unit in the pool that reads it.
        const Settings& settings = m_workspace.settings();
        const int layer = std::max(1, settings.indexOf(toStd(m_workspace.selection().layer)));
        return settings.layers[formOf(settings, layer) == Form::Matches ? readersOf(settings, layer)[0] : layer].name;
    };
    const auto aboveInput = [](const Settings& settings) {
        const LayerNames kept = keptLayers(settings);
        return LayerNames(kept.begin() + 1, kept.end());
    };
    addLayerChoice(tr("The layer of the unit"), aboveInput, current,
                   [](Selection& selection, const QString& layer) { selection.layer = layer; });
}

void FigurePanel::addRecognitionControls()
{
    const auto mayDropTaught = [this](const QString& title, const QString& question) {
        const std::shared_ptr<const ClassSet> classes = m_workspace.studyResults().classes;
        const int taught = classes ? classes->taughtCount() : 0;
        return taught == 0 ||
               QMessageBox::question(this, title, question.arg(taught), QMessageBox::Yes | QMessageBox::No,
                                     QMessageBox::No) == QMessageBox::Yes;
    };
    addTool("folder", tr("Folder of Classes…"), [this, mayDropTaught] {
        if (!mayDropTaught(tr("Folder of Classes…"),
                           tr("The folder's classes will replace the %1 taught frames. Go on?")))
            return;
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose One Folder of Class Folders"));
            !folder.isEmpty())
            m_studies.openClasses(folder);
    });
    auto* name = new QLineEdit;
    name->setObjectName("class");
    name->setPlaceholderText(tr("class name"));
    name->setAccessibleName(tr("The class to teach"));
    name->setMaximumWidth(140);
    addControl(name, 10);
    QToolButton* teach = addTool("teach", tr("Hold to Teach"), {});
    teach->setAutoRepeat(true);
    teach->setAutoRepeatDelay(120);
    teach->setAutoRepeatInterval(120);
    teach->setEnabled(false);
    connect(name, &QLineEdit::textChanged, teach,
            [teach](const QString& text) { teach->setEnabled(!text.trimmed().isEmpty()); });
    connect(teach, &QToolButton::pressed, this, [this, name] { m_studies.teach(name->text().trimmed()); });
    addTool("train", tr("Train"), [this] { m_studies.train(); });
    auto* retrain = new QCheckBox(tr("Retrain B"));
    addControl(retrain);
    keepShowing([=, this] {
        retrain->setVisible(m_workspace.setup().pinned.has_value());
        retrain->setChecked(m_workspace.selection().retrainB);
    });
    connect(retrain, &QCheckBox::clicked, this,
            [this](bool on) { m_workspace.select([&](Selection& selection) { selection.retrainB = on; }); });
    addTool("forget", tr("Forget"), [this, mayDropTaught] {
        if (mayDropTaught(tr("Forget"), tr("Forget the %1 taught frames?")))
            m_studies.forgetClasses();
    });
}

} // namespace hmax
