#include "app/panels/FigureControls.h"
#include "app/panels/Look.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QToolButton>

namespace hmax {

// The controls of the hardware panel.

void FigurePanel::addHardwareControls()
{
    QComboBox* pages = addChoice("page", tr("Page"), {tr("Timeline"), tr("Datapath"), tr("Sweep"), tr("Resources")},
                                 &Selection::hardwarePage);
    connect(pages, &QComboBox::activated, this, [this](int page) {
        if (HardwarePage(page) >= HardwarePage::Sweep && width() < 640)
            emit fillRequested();
    });
    QComboBox* unit = addChoice("unit", tr("The unit of time"), {tr("ms"), tr("cycles")}, &Selection::inCycles);
    QToolButton* play = m_play = addTool("play", tr("Play the timeline"), {});
    play->setCheckable(true);
    play->setAutoRaise(true);
    play->setIcon(symbolIcon(Symbol::Play));
    play->setToolTip(play->text());
    connect(play, &QToolButton::toggled, m_canvas, &FigureView::setPlaying);
    QToolButton* simulation = addTool("simulation", tr("Simulation…"), [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Lay a Simulation over the Timeline"), {},
                                                          tr("Value Change Dump (*.vcd)"));
        if (!path.isEmpty())
            m_studies.openSimulation(path);
    });
    QWidget* device = addEditor("hardware.device");
    QToolButton* fit = addTool("fit", tr("Fit…"), [this] {
        bool accepted = false;
        const double rate = QInputDialog::getDouble(this, tr("Fit the Device"),
                                                    tr("Find the smallest design for this many images a second:"), 30,
                                                    0.1, 1e5, 1, &accepted);
        if (accepted)
            m_studies.fitHardware(rate);
    });
    keepShowing([=, this] {
        const bool resources = m_workspace.selection().hardwarePage == HardwarePage::Resources;
        device->setVisible(resources);
        fit->setVisible(resources);
        const bool timeline = m_workspace.selection().hardwarePage == HardwarePage::Timeline;
        unit->setVisible(timeline);
        play->setVisible(timeline);
        simulation->setVisible(timeline);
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
        box->setMinimumWidth(70);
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
        {addChoice("measure", tr("What each design is judged by"), {tr("Agreement"), tr("Accuracy")},
                   &Selection::sweepsAccuracy),
         addChoice("cost", tr("The cost"), {tr("Cost"), tr("Memory"), tr("LUTs"), tr("Period")}, &Selection::cost),
         addTool("run", tr("Run"), [this] { m_studies.retry(); })};
    controls += addTool("narrowest", tr("Narrowest…"), [this] {
        bool accepted = false;
        if (m_workspace.studyResults().classes) {
            const double loss = QInputDialog::getDouble(
                this, tr("Narrowest Widths"),
                tr("Lower every width while the accuracy on your classes falls by at most these points:"), 2, 0, 100, 1,
                &accepted);
            if (accepted)
                m_studies.narrowKeeping(loss);
            return;
        }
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

} // namespace hmax
