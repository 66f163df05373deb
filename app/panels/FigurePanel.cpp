#include "app/panels/FigurePanel.h"

#include "app/panels/Look.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QFileDialog>
#include <QToolButton>

namespace hmax {

FigurePanel::FigurePanel(const View& view, Workspace& workspace, Engine& engine, QWidget* parent)
    : Dock(view.name, translated(view.title), parent), m_view(view), m_workspace(workspace), m_engine(engine),
      m_canvas(new FigureView)
{
    m_canvas->setAccessibleName(windowTitle());
    setWidget(m_canvas);
    if (view.name == "filters")
        addFilterControls();
    else if (view.name == "quantization")
        addQuantizationControls();
    else if (view.name == "compare")
        addCompareControls();
    else if (view.name == "hardware")
        addHardwareControls();
    QToolButton* exportButton = addButton("export", {}, tr("Export this panel as PNG, SVG or PDF"));
    exportButton->setIcon(symbolIcon(Symbol::Export));
    connect(exportButton, &QToolButton::clicked, this, &FigurePanel::exportFigure);
    m_fill = addButton("fill", {}, tr("Fill the window, or go back"));
    connect(m_fill, &QToolButton::clicked, this, &FigurePanel::fillRequested);
    showFilling(false);

    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        m_inSight = visible;
        reportRoom();
    });
    connect(m_canvas, &FigureView::resized, this, &FigurePanel::reportRoom);
    connect(&engine, &Engine::updated, this, [this] { m_canvas->setFigure(m_engine.figure(m_view)); });
    connect(m_canvas, &FigureView::stepped, this, &FigurePanel::step);
    connect(m_canvas, &FigureView::picked, this, [this](Target target) {
        m_workspace.select(
            [&](Selection& selection) { selection = picking(selection, target, m_engine.scene()->result); });
    });
}

void FigurePanel::showFilling(bool filling)
{
    m_fill->setIcon(symbolIcon(filling ? Symbol::Shrink : Symbol::Fill));
}

void FigurePanel::reportRoom()
{
    m_engine.setRoom(m_view, m_inSight ? m_canvas->size() : QSize());
}

void FigurePanel::step(int across, int down)
{
    if (!m_engine.scene())
        return;
    m_workspace.select([&](Selection& selection) {
        const Result& result = m_engine.scene()->result;
        selection = limitedTo(selection, result);
        if (selection.enlarged == S2Unit)
            selection.unit += across;
        else
            selection.scale += selection.enlarged == C1Map && !result.settings().input.pyramid ? 2 * across : across;
        selection.plane += down;
        selection = limitedTo(selection, result);
    });
}

void FigurePanel::exportFigure()
{
    const std::shared_ptr<const Scene> scene = m_engine.scene(); // A live source moves on while the dialog is open.
    if (!scene)
        return;
    QFileDialog dialog(this, tr("Export %1").arg(windowTitle()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QStringList formats{"png", "svg", "pdf"};
    dialog.setNameFilters({tr("PNG image (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix(formats.first());
    dialog.selectFile(m_view.name);
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(formats.value(dialog.nameFilters().indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        const QString path = dialog.selectedFiles().first();
        m_view.write(path, *scene, {m_view.exportWidthMm}, m_canvas->viewport());
        emit noted(tr("Wrote %1.").arg(path));
    } catch (const std::exception& failure) {
        emit failed(describe(failure));
    }
}

} // namespace hmax
