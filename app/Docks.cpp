#include "app/Docks.h"

#include "app/panels/FigurePanel.h"
#include "app/panels/SettingsPanel.h"
#include "app/panels/SourcePanel.h"
#include "app/panels/StimulusPanel.h"
#include "widgets/figure/FigureView.h"

#include <QApplication>
#include <QLayout>

namespace hmax {
namespace {

constexpr int usualSideWidth = 246;
constexpr int editorWidth = 260;
constexpr double usualLowerShare = 0.46;
const QStringList taskNames{"explore", "compare", "recognise", "detect", "similarity", "hardware", "learn"};

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources, Studies& studies)
    : m_window(window), m_workspace(workspace), m_source(new SourcePanel(workspace, sources, &window)),
      m_settings(new SettingsPanel(workspace, &window)), m_stimulus(new StimulusPanel(workspace, sources, &window)),
      m_lowerShare(usualLowerShare), m_sideWidth(usualSideWidth)
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    for (const View& view : views()) {
        if (view.place != View::Place::None)
            m_panels.append(new FigurePanel(view, workspace, engine, studies, &window));
    }
    for (FigurePanel* source : m_panels)
        connectPanel(source, sources);
    connect(&workspace, &Workspace::setupChanged, this, &Docks::followComparing);
    connect(&workspace, &Workspace::selectionChanged, this, &Docks::followInspecting);
    connect(&window, &QMainWindow::tabifiedDockWidgetActivated, this, [this](QDockWidget* dock) {
        if (auto* figurePanel = qobject_cast<FigurePanel*>(dock))
            m_tabOfTask[m_task] = m_lastWorkedIn = figurePanel;
        else
            m_sideTab = dock->objectName();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        for (FigurePanel* figurePanel : m_panels)
            m_lastWorkedIn = figurePanel->isAncestorOf(now) ? figurePanel : m_lastWorkedIn;
    });
}

Docks::~Docks()
{
    disconnect(qApp, nullptr, this, nullptr);
    qDeleteAll(m_panels);
    qDeleteAll(QList{m_source, m_settings, m_stimulus});
}

void Docks::connectPanel(FigurePanel* source, Sources& sources)
{
    const FigureView* canvas = &source->canvas();
    connect(source, &FigurePanel::fillRequested, this, [this, source] { toggleFilling(*source); });
    connect(source, &FigurePanel::mapRequested, this, [this] {
        if (m_task == Task::Explore && !m_filling)
            reveal("layers");
    });
    connect(source, &FigurePanel::imageRequested, &sources, &Sources::openImage);
    connect(canvas, &FigureView::partChanged, this, [this, source] { followPart(*source); });
    connect(canvas, &FigureView::coloringChanged, this, &Docks::setColoring);
    for (const FigurePanel* other : m_panels) {
        FigureView* linked = &other->canvas();
        connect(canvas, &FigureView::retinaMoved, linked, &FigureView::setRetina);
        connect(canvas, &FigureView::pointedAt, linked,
                [linked](const QString&, std::optional<QPointF> shares) { linked->setLinkedCursor(shares); });
    }
}

void Docks::addLessonPanels(Dock* list, Dock* editor)
{
    m_lessonList = list;
    m_editor = editor;
    layOut();
}

FigurePanel& Docks::panel(const QString& view) const
{
    return *m_window.findChild<FigurePanel*>(view);
}

FigurePanel& Docks::currentPanel() const
{
    if (m_lastWorkedIn && m_lastWorkedIn->isInSight())
        return *m_lastWorkedIn;
    const Rows rows = rowsOfTask();
    const QList<FigurePanel*> main = rows.above + rows.tabs;
    const auto shown = std::ranges::find_if(main, &FigurePanel::isInSight);
    return shown == main.end() ? *main.first() : **shown;
}

QList<FigurePanel*> Docks::panelsAt(View::Place place, std::optional<Task> task) const
{
    QList<FigurePanel*> found = m_panels;
    found.removeIf(
        [&](const FigurePanel* one) { return one->view().place != place || (task && one->view().task != task); });
    return found;
}

Docks::Rows Docks::rowsOfTask() const
{
    using enum View::Place;
    if (m_filling)
        return {.tabs = {m_filling}};
    Rows rows{.above = panelsAt(Above, m_task), .tabs = panelsAt(Tab, m_task)};
    if (m_task == Task::Explore && m_editing && !m_inspecting)
        rows.tabs += panelsAt(Lower); // What is in sight is what a step will show.
    else if (m_task == Task::Explore)
        rows.lower = panelsAt(m_inspecting ? Alone : Lower);
    else
        rows.tabs += m_task == Task::Learn ? panelsAt(Tab, Task::Explore).first(1) : panelsAt(Lower, m_task);
    if (m_magnification == 1)
        return rows;
    FigurePanel* main = rows.above.value(0, m_tabOfTask.value(m_task, rows.tabs.first()));
    return {.tabs = {main}, .lower = m_inspecting ? rows.lower : QList<FigurePanel*>()};
}

void Docks::layOut()
{
    const Rows rows = rowsOfTask();
    QWidget* focus = QApplication::focusWidget();
    FigurePanel* raised = m_tabOfTask.value(m_task);
    FigurePanel* lastWorkedIn = m_lastWorkedIn;
    for (Dock* dock : m_window.findChildren<Dock*>()) {
        m_window.removeDockWidget(dock);
        dock->hide();
        dock->showTitle(true);
    }
    const auto split = [this](QDockWidget* first, QDockWidget* second, Qt::Orientation direction) {
        first->show();
        m_window.splitDockWidget(first, second, direction);
        second->show();
    };

    FigurePanel* first = (rows.above + rows.tabs).first();
    placeSidebar(first);
    if (m_editing)
        split(first, m_editor, Qt::Horizontal);
    if (!rows.above.isEmpty())
        split(first, rows.tabs.first(), Qt::Vertical);
    for (qsizetype i = 0; i < rows.lower.size(); ++i)
        split(i == 0 ? rows.tabs.first() : rows.lower[i - 1], rows.lower[i], i == 0 ? Qt::Vertical : Qt::Horizontal);
    for (FigurePanel* tab : rows.tabs) {
        if (tab != rows.tabs.first())
            m_window.tabifyDockWidget(rows.tabs.first(), tab);
        tab->showTitle(rows.tabs.size() == 1);
        tab->show();
    }
    (rows.tabs.contains(raised) ? raised : rows.tabs.first())->raise();
    for (FigurePanel* figurePanel : m_panels)
        figurePanel->showFilling(figurePanel == m_filling);
    setSizes(rows);
    if (focus && focus->isVisible())
        focus->setFocus();
    m_lastWorkedIn = lastWorkedIn;
}

void Docks::placeSidebar(Dock* main)
{
    Dock* first = !m_sidebar ? main : m_task == Task::Learn ? m_lessonList : m_source;
    m_window.addDockWidget(Qt::LeftDockWidgetArea, first);
    first->show();
    if (!m_sidebar)
        return;
    m_window.splitDockWidget(first, main, Qt::Horizontal);
    main->show();
    if (first != m_source)
        return;
    m_window.splitDockWidget(m_source, m_settings, Qt::Vertical);
    m_settings->show();
    m_window.tabifyDockWidget(m_settings, m_stimulus);
    m_stimulus->show();
    m_settings->showTitle(false);
    m_stimulus->showTitle(false);
    (m_sideTab == m_stimulus->objectName() ? m_stimulus : m_settings)->raise();
}

void Docks::setSizes(const Rows& rows)
{
    const int side = !m_sidebar ? 0 : int((m_task == Task::Learn ? 330 : m_sideWidth) * m_magnification);
    const int width = m_window.width() - side - (m_editing ? editorWidth : 0);
    const int height = m_window.height() - 130;
    QList<QDockWidget*> across{rows.tabs.first()};
    QList<int> widths{width};
    if (m_sidebar) {
        across.append(m_task == Task::Learn ? m_lessonList : m_source);
        widths.append(side);
    }
    if (m_editing) {
        across.append(m_editor);
        widths.append(editorWidth);
    }
    m_window.resizeDocks(across, widths, Qt::Horizontal);
    if (rows.lower.size() > 1)
        m_window.resizeDocks({rows.lower.begin(), rows.lower.end()},
                             QList<int>(rows.lower.size(), width / int(rows.lower.size())), Qt::Horizontal);
    const int gallery = height > 800 ? 256 : 182;
    if (m_sidebar && m_task != Task::Learn)
        m_window.resizeDocks({m_source, m_settings}, {gallery, height - gallery}, Qt::Vertical);
    const int lower = int(height * m_lowerShare);
    if (!rows.lower.isEmpty())
        m_window.resizeDocks({rows.tabs.first(), rows.lower.first()}, {height - lower, lower}, Qt::Vertical);
    if (!rows.above.isEmpty())
        m_window.resizeDocks({rows.above.first(), rows.tabs.first()}, {height * 55 / 100, height * 45 / 100},
                             Qt::Vertical);
    m_window.layout()->activate();
}

/// As the user has dragged them.
void Docks::noteSizes()
{
    const QList<FigurePanel*> lower = rowsOfTask().lower;
    if (m_source->isVisible() && m_magnification == 1 && std::abs(m_source->width() - m_sideWidth) > 12)
        m_sideWidth = std::clamp(m_source->width(), 160, 500);
    if (lower.isEmpty() || !lower.first()->isVisible() || m_magnification != 1)
        return;
    const double share = double(lower.first()->height()) / (m_window.height() - 130);
    if (std::abs(share - m_lowerShare) > 0.06) // Less comes from a message or a lesson taking room.
        m_lowerShare = std::clamp(share, 0.25, 0.7);
}

void Docks::setTask(Task task)
{
    if (FigurePanel* filling = std::exchange(m_filling, nullptr))
        filling->canvas().showAlone({});
    if (std::exchange(m_task, task) != task)
        emit taskChanged(task);
}

void Docks::showTask(Task task)
{
    noteSizes();
    setTask(task);
    layOut();
}

void Docks::arrange()
{
    m_lowerShare = usualLowerShare;
    m_sideWidth = usualSideWidth;
    setTask(m_task);
    layOut();
}

void Docks::reveal(const QString& name)
{
    auto* wanted = m_window.findChild<FigurePanel*>(name);
    if (!wanted) {
        m_sideTab = name;
        if (m_task == Task::Learn)
            setTask(Task::Explore);
        return showSidebar(m_sidebar || m_magnification == 1);
    }
    m_lastWorkedIn = wanted;
    if (wanted->isInSight())
        return;
    noteSizes();
    const View& view = wanted->view();
    const bool keepsFilling = m_filling && m_task == view.task;
    const bool inLowerRow = view.place == View::Place::Lower && m_task == Task::Explore && m_magnification == 1;
    setTask(inLowerRow ? Task::Explore : view.task);
    if (view.place == View::Place::Tab || (inLowerRow && m_editing))
        m_tabOfTask[m_task] = wanted;
    if (view.place == View::Place::Alone || inLowerRow) {
        m_inspecting = !inLowerRow;
        m_workspace.select([this](Selection& selection) { selection.inspecting = m_inspecting; });
    }
    const Rows rows = rowsOfTask();
    if (keepsFilling || !(rows.above + rows.tabs + rows.lower).contains(wanted))
        m_filling = wanted;
    layOut();
}

void Docks::toggleFilling(FigurePanel& chosen)
{
    const bool wasAlone = m_filling == &chosen;
    const Rows rows = rowsOfTask();
    noteSizes();
    setTask((rows.above + rows.tabs + rows.lower).contains(&chosen) ? m_task : chosen.view().task);
    if (chosen.view().place == View::Place::Tab)
        m_tabOfTask[m_task] = &chosen;
    m_filling = wasAlone ? nullptr : &chosen;
    m_filledForPart = false;
    layOut();
    chosen.canvas().setFocus();
}

void Docks::showSidebar(bool shown)
{
    noteSizes();
    m_sidebar = shown;
    layOut();
    emit sidebarChanged(shown);
}

void Docks::showEditor(bool shown)
{
    noteSizes();
    m_editing = shown;
    layOut();
}

void Docks::setMagnification(double factor)
{
    noteSizes();
    m_magnification = factor;
    for (FigurePanel* figurePanel : m_panels)
        figurePanel->canvas().setMagnification(factor);
    m_sidebar = factor == 1;
    layOut();
    emit sidebarChanged(m_sidebar);
}

void Docks::setColoring(const Coloring& coloring)
{
    for (FigurePanel* figurePanel : m_panels) {
        const QSignalBlocker quiet(figurePanel->canvas());
        figurePanel->canvas().setColoring(coloring);
    }
    emit coloringChanged(coloring);
}

QJsonObject Docks::layout()
{
    noteSizes();
    const FigurePanel* tab = m_tabOfTask.value(m_task);
    return {{"task", taskNames[int(m_task)]}, {"tab", tab ? tab->objectName() : QString()},
            {"side_tab", m_sideTab},          {"filling", m_filling ? m_filling->objectName() : QString()},
            {"side_width", m_sideWidth},      {"lower_share", m_lowerShare}};
}

void Docks::restore(const QJsonObject& layout)
{
    const auto named = [&](const char* key) {
        const auto found = std::ranges::find(m_panels, layout[key].toString(), &QObject::objectName);
        return found == m_panels.end() ? nullptr : *found;
    };
    FigurePanel* filling = named("filling");
    const qsizetype task = taskNames.indexOf(layout["task"].toString());
    setTask(task >= 0 ? Task(task) : filling ? filling->view().task : m_task);
    if (FigurePanel* tab = named("tab"); tab && rowsOfTask().tabs.contains(tab))
        m_tabOfTask[m_task] = tab;
    m_filling = filling;
    m_sideTab = layout["side_tab"].toString(m_sideTab);
    m_sideWidth =
        std::clamp(layout["side_width"].toInt(usualSideWidth), 160, std::max(usualSideWidth, m_window.width() / 4));
    m_lowerShare = std::clamp(layout["lower_share"].toDouble(usualLowerShare), 0.25, 0.7);
    layOut();
}

void Docks::followComparing()
{
    const std::optional<Settings>& pinned = m_workspace.setup().pinned;
    const std::optional<Settings> before =
        std::exchange(m_pinned, pinned ? std::optional(withoutStimulus(*pinned)) : std::nullopt);
    if (before == m_pinned)
        return;
    if (m_pinned && (m_task == Task::Explore || m_task == Task::Learn))
        showTask(Task::Compare);
    else if (!m_pinned && m_task == Task::Compare)
        showTask(Task::Explore);
}

/// The inspector takes the place of the lower row, so that the layers stay in sight above it.
void Docks::followInspecting()
{
    if (m_workspace.selection().inspecting == m_inspecting)
        return;
    noteSizes();
    m_inspecting = !m_inspecting;
    setTask(m_inspecting ? Task::Explore : m_task);
    layOut();
}

/// A map or a plot that is shown alone gets the whole window.
void Docks::followPart(FigurePanel& changed)
{
    const bool alone = changed.canvas().viewport().part.has_value();
    if (alone ? m_filling == &changed : !(m_filling == &changed && m_filledForPart))
        return;
    toggleFilling(changed);
    m_filledForPart = alone;
}

} // namespace hmax
