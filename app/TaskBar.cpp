#include "app/TaskBar.h"

#include "core/network/Parameter.h"

#include <QActionGroup>
#include <QToolBar>
#include <QToolButton>

namespace hmax {

TaskBar::TaskBar(QToolBar& bar, Workspace& workspace, Docks& docks) : QObject(&bar), m_workspace(workspace)
{
    const QList<std::pair<QString, QString>> tasks{
        {tr("Explore"), tr("Follow a picture through the layers")},
        {tr("Compare"), tr("See what a change of settings does")},
        {tr("Recognise"), tr("Teach classes, and see them recognised")},
        {tr("Detect"), tr("Find objects in a scene")},
        {tr("Similarity"), tr("See which pictures a layer finds alike, and compare that with brain data")},
        {tr("Hardware"), tr("Size the pipeline of an FPGA")},
        {tr("Learn"), tr("Take a lesson, or write one")}};
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    auto* group = new QActionGroup(this);
    for (const auto& [name, explanation] : tasks) {
        const auto task = Task(m_actions.size());
        QAction* action =
            bar.addAction(name, tr("Ctrl+%1").arg(int(task) + 1), this, [&docks, task] { docks.showTask(task); });
        action->setObjectName(QString("task_%1").arg(int(task)));
        action->setToolTip(explanation);
        action->setCheckable(true);
        bar.widgetForAction(action)->setProperty("isTask", true);
        m_actions.append(group->addAction(action));
    }
    m_actions[int(docks.task())]->setChecked(true);
    connect(&docks, &Docks::taskChanged, this, &TaskBar::follow);
}

Setup TaskBar::ownSetup() const
{
    return m_beforeExample && m_workspace.setup() == m_example ? *m_beforeExample : m_workspace.setup();
}

void TaskBar::follow(Task task)
{
    m_actions[int(task)]->setChecked(true);
    const Setup own = ownSetup();
    m_beforeExample.reset();
    m_workspace.change(tr("ending the example"), [&](Setup& setup) { setup = own; });
    if (task == Task::Compare && !own.pinned)
        startExample();
}

void TaskBar::startExample()
{
    Setup example = m_workspace.setup();
    example.pinned = example.settings;
    for (const char* comparison : {"box", "svd", "c1-levels"}) {
        try {
            const Settings b = readyComparison(comparison).over(example.settings).second;
            const bool staleFree = !example.learning.model || checkFit(*example.learning.model, b).empty();
            if (b == example.settings || !staleFree)
                continue;
            example.settings = b;
            break;
        } catch (const Error&) {
            continue; // It does not go with these settings.
        }
    }
    m_beforeExample = m_workspace.setup();
    m_example = example;
    m_workspace.change(tr("the example"), [&](Setup& setup) { setup = example; });
}

} // namespace hmax
