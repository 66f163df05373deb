#include "app/Session.h"

#include "app/io/Files.h"
#include "app/io/WorkspaceFile.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "widgets/figure/FigureView.h"

#include <QMessageBox>
#include <QSettings>

namespace hmax {

Session::Session(QMainWindow& window, Workspace& workspace, Sources& sources, Docks& docks)
    : m_window(window), m_workspace(workspace), m_sources(sources), m_docks(docks)
{
    connect(&sources, &Sources::documentRequested, this, &Session::open);
    connect(&sources, &Sources::pathOpened, this, &Session::remember);
}

Document Session::document() const
{
    const Stream* stream = m_sources.stream();
    const bool video = stream && stream->status().isVideo;
    return {m_workspace.setup(),     m_workspace.selection(),
            m_sources.currentPath(), video ? std::max(0, stream->status().position) : -1,
            m_workspace.frame(),     stream && !video,
            m_sources.gallery(),     m_workspace.findings().classes};
}

void Session::restore(const Document& document)
{
    m_workspace.change(tr("opening"), [&](Setup& setup) { setup = document.setup; });
    m_workspace.select([&](Selection& selection) { selection = document.selection; });
    m_workspace.record([&](Findings& findings) {
        findings.classes = document.classes;
        findings.assessment = nullptr;
    });
    m_sources.restore(document.gallery, document.source, document.videoFrame, document.frame);
}

void Session::open(const QString& path)
{
    if (!mayDiscard())
        return;
    m_sources.background().start([this, path](const Job&) -> Background::Completion {
        if (!path.endsWith(".hmax", Qt::CaseInsensitive))
            return [this, recipe = readRecipe(path)] {
                restore(recipe.document);
                for (const QString& view : recipe.spec.views) {
                    QString panel;
                    m_workspace.select([&](Selection& selection) { panel = panelOf(view, selection); });
                    if (panel.isEmpty())
                        continue;
                    m_docks.reveal(panel);
                    m_docks.panel(panel).canvas().setViewport(recipe.spec.viewport);
                }
            };
        return [this, path, stored = readWorkspace(path)] {
            restore(stored.document);
            m_docks.restore(stored.layout);
            m_path = stored.missing.isEmpty() ? path : QString(); // Saving over it would forget the missing files.
            m_savedClasses = stored.document.classes;
            if (!stored.missing.isEmpty())
                emit failed(tr("%1 files of the workspace were left out. %2")
                                .arg(QString::number(stored.missing.size()), stored.missing.first()));
        };
    });
}

bool Session::save(bool askForName)
{
    const QString path = askForName || m_path.isEmpty()
                             ? askWhereToSave(&m_window, tr("Save the Workspace"), {{tr("Workspace"), "hmax"}})
                             : m_path;
    if (path.isEmpty())
        return false;
    const Document shown = document();
    const int frames = int(shown.fromCamera) + (shown.classes ? shown.classes->taughtCount() : 0);
    const auto answer =
        frames == 0
            ? QMessageBox::No
            : QMessageBox::question(
                  &m_window, tr("Store the Frames?"),
                  tr("Store %1 taught or camera frames in a folder beside the workspace? Otherwise they are left out.")
                      .arg(frames),
                  QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel,
                  frames > int(shown.fromCamera) ? QMessageBox::Yes : QMessageBox::No);
    if (answer == QMessageBox::Cancel)
        return false;
    try {
        writeBehindProgress(&m_window, [&, layout = m_docks.layout()] {
            writeWorkspace(path, {shown, layout}, answer == QMessageBox::Yes);
        });
    } catch (const std::exception& failure) {
        emit failed(describe(failure));
        return false;
    }
    m_path = path;
    m_savedModel = shown.setup.knowledge.model;
    if (answer == QMessageBox::Yes)
        m_savedClasses = shown.classes;
    remember(path);
    emit noted(tr("Wrote %1.").arg(path));
    return true;
}

bool Session::hasUnsavedWork() const
{
    const std::shared_ptr<const Model>& model = m_workspace.setup().knowledge.model;
    const std::shared_ptr<const ClassSet>& classes = m_workspace.findings().classes;
    return (model && model->path.empty() && model != m_savedModel) ||
           (classes && classes->taughtCount() > 0 && classes != m_savedClasses);
}

bool Session::mayDiscard()
{
    if (!hasUnsavedWork())
        return true;
    const auto answer =
        QMessageBox::warning(&m_window, tr("Unsaved Work"),
                             tr("The taught classes or the model are in no file yet. Save them in a workspace?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

QStringList Session::recentFiles()
{
    return QSettings().value("recent").toStringList();
}

void Session::remember(const QString& path)
{
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 10));
}

} // namespace hmax
