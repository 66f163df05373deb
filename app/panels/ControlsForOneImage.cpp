#include "app/figures/Parts.h"
#include "app/figures/SpikesFigure.h"
#include "app/panels/FigureControls.h"
#include "app/panels/Look.h"
#include "widgets/Translation.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace hmax {

// The controls of the panels that follow one image through the layers.

void FigurePanel::addPlayButton(const QString& explanation, double secondsInAll, bool pauseHolds)
{
    m_play = addTool("play", tr("Play"), {});
    m_play->setCheckable(true);
    m_play->setIcon(symbolIcon(Symbol::Play));
    m_play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_play->setToolTip(explanation);
    auto* timer = new QTimer(this);
    const auto show = [this](double played) {
        m_workspace.select([&](Selection& selection) { selection.played = played; });
    };
    const auto finish = [=, this] {
        timer->stop();
        setPlaying(false);
        show(-1);
    };
    // It goes on ticking through a pause, to notice when the panel leaves the screen.
    timer->callOnTimeout(this, [=, this] {
        const double next = m_workspace.selection().played + timer->interval() / 1000.0 / secondsInAll;
        const bool wasEnded = m_workspace.selection().played < 0; // As by the next step of a lesson.
        if (next > 1 || wasEnded || !m_inSight || !m_play->isEnabled())
            finish();
        else if (isPlaying())
            show(next);
    });
    connect(m_play, &QToolButton::toggled, this, [=, this](bool on) {
        m_play->setIcon(symbolIcon(on ? Symbol::Pause : Symbol::Play));
        if (on && (!timer->isActive() || m_workspace.selection().played < 0)) {
            timer->start(33);
            show(0);
        } else if (!on && !pauseHolds) {
            finish();
        }
    });
}

void FigurePanel::addInspectorControls()
{
    addPlayButton(tr("Watch the spikes in slow motion"), 8, true);
    keepShowing([this] {
        const Settings& settings = m_workspace.settings();
        const bool spikes = poolsBySpikes(settings, settings.indexOf(toStd(m_workspace.selection().layer)));
        m_play->setVisible(spikes);
        m_play->setEnabled(spikes);
    });
}

void FigurePanel::addLayerControls()
{
    addPlayButton(tr("Watch the layer being computed"), 16, false);

    auto* label = new QLabel(tr("Size"));
    label->setIndent(8);
    addControl(label);
    QSlider* size = addSlider("size", tr("The size of the filters, or the band that pools them"), 1);
    connect(size, &QSlider::valueChanged, this,
            [this](int scale) { m_workspace.select([&](Selection& selection) { selection.scale = scale; }); });
    keepShowing([=, this] {
        const Settings& settings = m_workspace.settings();
        const int layer = std::max(0, settings.indexOf(toStd(m_workspace.selection().layer)));
        size_t scales = 1;
        for (const Shape& shape : outlines(settings))
            scales = std::max(scales, shape.scales.size());
        const QSignalBlocker quiet(size);
        size->setMaximum(int(scales) - 1);
        size->setValue(m_workspace.selection().scale);
        size->setEnabled(formOf(settings, layer) == Form::Stored);
        m_play->setEnabled(layer != inputLayer);
    });
}

void FigurePanel::addFilterControls()
{
    QComboBox* page = addChoice("page", tr("Page"), {tr("SVD"), tr("Methods")}, &Selection::filtersPage);
    static constexpr int mostRank = 12; // One step further is the exact filter.
    QSlider* slider = addSlider("rank", tr("The rank of S1's filters; at the right end they are exact"), mostRank + 1);
    slider->setMinimum(1);
    auto* label = new QLabel;
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("rank %1").arg(mostRank)));
    addControl(label);
    keepShowing([=, this] {
        const int layer = selectedOrFirst<FilterSettings>(m_workspace.selection(), m_workspace.settings());
        for (QWidget* control : std::array<QWidget*, 3>{page, slider, label})
            control->setVisible(layer >= 0);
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

void FigurePanel::addDetectorControls()
{
    static constexpr std::array<ScaleRange, 3> ranges{{{1, 1}, {0.84, 1.42}, {0.84, 3.4}}};
    static constexpr double stepsAUnit = 50;
    auto* sizes = new QComboBox;
    sizes->setObjectName("sizes");
    sizes->setAccessibleName(tr("The sizes to seek, as multiples of the training size."));
    sizes->setToolTip(sizes->accessibleName());
    sizes->setPlaceholderText(tr("Other sizes"));
    sizes->addItems({tr("The taught size"), tr("Similar sizes"), tr("Larger sizes too")});
    addControl(sizes);
    auto* label = new QLabel;
    label->setIndent(8);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("Threshold %1").arg(decimals(-8.88, 2))) + 12);
    addControl(label);
    QSlider* threshold = addSlider("threshold", tr("The least score of a detection."), 75);
    threshold->setMinimum(-75);
    keepShowing([=, this] {
        const Selection& selection = m_workspace.selection();
        const auto* const range = std::ranges::find(ranges, ScaleRange{selection.leastScale, selection.mostScale});
        sizes->setCurrentIndex(range == ranges.end() ? -1 : int(range - ranges.begin()));
        const QSignalBlocker quiet(threshold);
        threshold->setValue(qRound(selection.threshold * stepsAUnit));
        label->setText(tr("Threshold %1").arg(decimals(selection.threshold, 2)));
    });
    connect(sizes, &QComboBox::activated, this, [this](int index) {
        m_workspace.select([&](Selection& selection) {
            selection.leastScale = ranges[index].least;
            selection.mostScale = ranges[index].most;
        });
    });
    connect(threshold, &QSlider::valueChanged, this, [this](int steps) {
        m_workspace.select([&](Selection& selection) { selection.threshold = steps / stepsAUnit; });
    });
    QToolButton* forget = addTool("forget", tr("Forget the Boxes"), [this] { m_studies.forgetMarks(); });
    forget->setEnabled(false);
    connect(&m_workspace, &Workspace::studyResultsChanged, forget,
            [this, forget] { forget->setEnabled(m_workspace.studyResults().marks != nullptr); });
}

void FigurePanel::addInvarianceControls()
{
    addChoice("variation", tr("What is changed"),
              {tr("Shift"), tr("Size"), tr("Rotation"), tr("Contrast"), tr("Direction"), tr("Speed")},
              &Selection::variation);
    addControl(new QLabel(tr("C1 pools by")));
    addEditor("c1.operation");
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

} // namespace hmax
