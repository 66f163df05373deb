#include "app/Session.h"

#include "app/io/WorkspaceFile.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "core/io/Files.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

namespace hmax {

Session::Session(QMainWindow& window, Workspace& workspace, Sources& sources, Docks& docks)
    : m_window(window), m_workspace(workspace), m_sources(sources), m_docks(docks)
{
    connect(&sources, &Sources::documentRequested, this, &Session::open);
    connect(&sources, &Sources::pathOpened, this, &Session::remember);
    connect(&workspace, &Workspace::setupChanged, this, [this] {
        // No lesson has a model, so one that appears during a lesson is the user's.
        if (const LearningSource& learning = m_workspace.setup().learning; m_aside && learning.model)
            m_aside->setup.adopt(learning);
    });
}

Document Session::document() const
{
    const Stream* stream = m_sources.stream();
    const bool video = stream && stream->status().isVideo;
    return {m_workspace.setup(),     m_workspace.selection(),
            m_sources.currentPath(), video ? std::max(0, stream->status().position) : -1,
            m_workspace.frame(),     stream && !video,
            m_sources.gallery(),     m_workspace.studyResults().classes};
}

Document Session::ownDocument() const
{
    Document own = m_aside.value_or(document());
    own.gallery = m_sources.gallery();
    own.classes = m_workspace.studyResults().classes;
    return own;
}

InputFiles Session::inputs() const
{
    InputFiles files;
    addInputs(files, document());
    addInputs(files, ownDocument());
    files.add(toStd(m_path));
    return files;
}

void Session::setAside()
{
    m_aside = document();
}

void Session::takeBack()
{
    const Document own = *std::exchange(m_aside, std::nullopt);
    m_workspace.change(tr("ending the lesson"), [&](Setup& setup) { setup = own.setup; });
    m_workspace.select([&](Selection& selection) { selection = own.selection; });
    if (!m_sources.stream())
        m_sources.restore({}, own.source, own.videoFrame, own.frame);
}

void Session::restore(const Document& document)
{
    m_path.clear(); // What follows is no longer that workspace, and must not be saved over it unasked.
    m_aside.reset();
    emit restored();
    m_workspace.change(tr("opening"), [&](Setup& setup) { setup = document.setup; });
    m_workspace.select([&](Selection& selection) { selection = document.selection; });
    m_workspace.record([&](StudyResults& studyResults) {
        studyResults.classes = document.classes;
        studyResults.assessment = nullptr;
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
    const Document shown = ownDocument();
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
    m_savedModel = shown.setup.learning.model;
    if (answer == QMessageBox::Yes)
        m_savedClasses = shown.classes;
    remember(path);
    emit noted(tr("Wrote %1.").arg(path));
    return true;
}

bool Session::hasUnsavedWork() const
{
    const std::shared_ptr<const Model> model = ownDocument().setup.learning.model;
    const std::shared_ptr<const ClassSet>& classes = m_workspace.studyResults().classes;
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
