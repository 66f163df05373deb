// The controls in each figure panel's title bar.
#include "app/panels/FigurePanel.h"
#include "core/settings/Presets.h"
#include "widgets/forms/ParameterEditor.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace hmax {

template <class Page>
QComboBox* FigurePanel::addPages(const QStringList& titles, Page Selection::*page)
{
    auto* pages = new QComboBox;
    pages->setObjectName("page");
    pages->setAccessibleName(tr("Page"));
    pages->addItems(titles);
    addControl(pages);
    connect(pages, &QComboBox::currentIndexChanged, this, [this, page](int index) {
        m_workspace.select([&](Selection& selection) { selection.*page = Page(index); });
    });
    connect(&m_workspace, &Workspace::selectionChanged, this,
            [this, page, pages] { pages->setCurrentIndex(int(m_workspace.selection().*page)); });
    return pages;
}

QSlider* FigurePanel::addSlider(const QString& name, const QString& explanation, int most)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setToolTip(explanation);
    slider->setAccessibleName(explanation);
    slider->setRange(0, most);
    slider->setPageStep(1);
    slider->setMaximumWidth(180);
    addControl(slider, 20);
    connect(slider, &QSlider::sliderPressed, &m_workspace, &Workspace::endGesture);
    connect(slider, &QSlider::sliderReleased, &m_workspace, &Workspace::endGesture);
    return slider;
}

void FigurePanel::addFilterControls()
{
    addPages({tr("SVD"), tr("Methods")}, &Selection::filtersPage);
    static constexpr int mostRank = 12; // One step further is the exact filter.
    QSlider* slider = addSlider("rank", tr("The rank of S1's filters; at the right end they are exact"), mostRank + 1);
    slider->setMinimum(1);
    auto* label = new QLabel;
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("rank %1").arg(mostRank)));
    addControl(label);
    const auto display = [this, slider, label] {
        const S1Settings& s1 = m_workspace.settings().s1;
        const bool svd = s1.method == S1Method::Svd;
        const QSignalBlocker quiet(slider);
        slider->setValue(svd ? std::min(s1.rank, mostRank) : slider->maximum());
        label->setText(svd ? tr("rank %1").arg(s1.rank) : s1.method == S1Method::Exact ? tr("exact") : QString());
    };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    connect(slider, &QSlider::valueChanged, this, [this](int rank) {
        m_workspace.change(
            tr("the rank"),
            [&](Setup& setup) {
                setup.settings.s1.method = rank > mostRank ? S1Method::Exact : S1Method::Svd;
                setup.settings.s1.rank = rank > mostRank ? S1Settings().rank : rank;
            },
            Change::Tick);
    });
}

void FigurePanel::addQuantizationControls()
{
    addPages({tr("C1"), tr("Fit"), tr("C2")}, &Selection::quantizationPage);
    std::array<ParameterEditor*, 2> editors{new ParameterEditor(parameter("c1.levels")),
                                            new ParameterEditor(parameter("c2.levels"))};
    auto* label = new QLabel(tr("levels"));
    addControl(label);
    for (ParameterEditor* editor : editors) {
        addControl(editor);
        connect(editor, &ParameterEditor::proposed, this, [this, editor](const QString& value) {
            m_workspace.assign(QString::fromUtf8(editor->row().key), value);
        });
    }
    QSlider* steps = addSlider("iteration", tr("Step through the iterations of Lloyd-Max"), 100);
    steps->setValue(m_workspace.selection().lloydMaxPercent);
    steps->setPageStep(10);
    connect(steps, &QSlider::valueChanged, this, [this](int percent) {
        m_workspace.select([&](Selection& selection) { selection.lloydMaxPercent = percent; });
    });

    const auto display = [this, editors, steps, label] {
        const QuantizationPage page = m_workspace.selection().quantizationPage;
        for (ParameterEditor* editor : editors)
            editor->display(m_workspace.settings());
        editors[0]->setVisible(page != QuantizationPage::C2);
        editors[1]->setVisible(page == QuantizationPage::C2);
        label->setVisible(page != QuantizationPage::LloydMax);
        steps->setVisible(page == QuantizationPage::LloydMax);
    };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    connect(&m_workspace, &Workspace::selectionChanged, this, display);
}

void FigurePanel::addCompareControls()
{
    addPages({tr("Side by side"), tr("Wipe"), tr("Flick")}, &Selection::compareMode);
    auto* flick = new QToolButton;
    flick->setText(tr("Hold for A (F)"));
    flick->setAutoRaise(true);
    addControl(flick);
    connect(flick, &QToolButton::pressed, this, [this] { m_workspace.flick(true); });
    connect(flick, &QToolButton::released, this, [this] { m_workspace.flick(false); });
}

void FigurePanel::addHardwareControls()
{
    auto* paper = new QToolButton;
    paper->setText(tr("The paper's design"));
    paper->setToolTip(tr("Switch to preset fpga"));
    paper->setAutoRaise(true);
    addControl(paper);
    connect(paper, &QToolButton::clicked, this, [this] { m_workspace.usePreset(preset("fpga")); });
}

} // namespace hmax
