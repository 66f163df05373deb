#include "app/engine/Studies.h"
#include "app/engine/Tasks.h"
#include "app/figures/HardwareTables.h"
#include "app/figures/Parts.h"
#include "app/sources/Sources.h"
#include "core/hardware/Smallest.h"
#include "core/io/TimelineFiles.h"
#include "widgets/Translation.h"

// The studies that the hardware panel's buttons ask for.
namespace hmax {

void Studies::loadDesign(const Settings& design, HardwarePage page)
{
    m_workspace.change(tr("loading a design"), [&](Setup& edited) {
        const StimulusSettings stimulus = edited.settings.stimulus;
        edited.settings = design;
        edited.settings.stimulus = stimulus;
    });
    m_workspace.select([&](Selection& selection) { selection.hardwarePage = page; });
}

void Studies::narrow(double leastAgreement)
{
    startTask([=, this, setup = m_workspace.setup(), gallery = m_sources.gallery()](const Job& job) {
        return [=, this, found = narrowestFor(setup, gallery, imagesInSearch, leastAgreement, job)] {
            loadDesign(found.settings, HardwarePage::Datapath);
            emit noted(tr("Loaded %1. C2's agreement is %2, against %3 for unrelated images, measured on %4 images.")
                           .arg(changesInWords(setup.settings, found.settings), decimals(found.agreement, 4),
                                decimals(found.unrelated, 2))
                           .arg(std::min<qsizetype>(gallery.size(), imagesInSearch)));
        };
    });
}

void Studies::narrowKeeping(double mostLoss)
{
    startTask([=, this, setup = m_workspace.setup(), classes = m_workspace.studyResults().classes](const Job& job) {
        return [this, found = narrowestKeeping(mostLoss, setup, classes->labelled(), job)] {
            loadDesign(found.point.settings, HardwarePage::Datapath);
            emit noted(confirmationText(found) + u' ' + tr("Train again before you export the Verilog."));
        };
    });
}

void Studies::fitHardware(double imagesPerSecond)
{
    startTask([=, this, setup = m_workspace.setup()](const Job&) {
        const Design design = smallestDesign(Design(setup.settings, setup.learning.model.get()), imagesPerSecond);
        return [=, this] {
            Settings settings = m_workspace.settings();
            settings.hardware = design.hardware();
            loadDesign(settings, HardwarePage::Resources);
            if (design.exceedsDevice())
                emit failed(translated(shortageOf(design)));
            else
                emit noted(tr("This is the smallest design for %1 images a second.").arg(number(imagesPerSecond)));
        };
    });
}

void Studies::openSimulation(const QString& path)
{
    startTask([this, path](const Job&) {
        return [this, recorded = std::make_shared<const RecordedTimeline>(readVcd(toStd(path)))] {
            m_workspace.record([&](StudyResults& studyResults) { studyResults.simulation = recorded; });
        };
    });
}

} // namespace hmax
