#include "app/Session.h"

#include "app/io/WorkspaceFile.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace hmax {
namespace {

QString lastSessionPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/hmax-explorer/last-session.hmax";
}

} // namespace

Session::Session(QMainWindow& window, Workspace& workspace, Sources& sources, Docks& docks)
    : m_window(window), m_workspace(workspace), m_sources(sources), m_docks(docks)
{
    connect(&sources, &Sources::documentRequested, this, &Session::open);
    connect(&sources, &Sources::pathOpened, &Session::remember);
    connect(&workspace, &Workspace::setupChanged, this, [this] {
        // A model that the user trains or opens during a lesson is theirs.
        const LearningSource& learning = m_workspace.setup().learning;
        if (m_aside && learning.model && !m_borrowedFiles.contains(std::const_pointer_cast<Model>(learning.model)))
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
    if (m_sources.gallery() != m_borrowed.gallery)
        own.gallery = m_sources.gallery();
    if (const auto& classes = m_workspace.studyResults().classes; !classes || classes != m_borrowed.classes)
        own.classes = classes;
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

void Session::borrow(const Document& document, const QString& title, const std::shared_ptr<void>& files)
{
    m_aside = ownDocument();
    m_borrowed = document;
    m_borrowedFiles.insert({files, std::const_pointer_cast<Model>(document.setup.learning.model)});
    m_workspace.change(title, [&](Setup& setup) { setup = document.setup; });
    m_workspace.select([&](Selection& selection) { selection = document.selection; });
    showClasses(document.classes ? document.classes : m_aside->classes);
    m_sources.restoreGallery(document.gallery.isEmpty() ? m_aside->gallery : document.gallery);
    if (!m_sources.stream())
        m_sources.restore({}, document.source, -1, document.frame);
}

void Session::takeBack()
{
    const Document own = ownDocument();
    m_aside.reset();
    m_borrowed = {};
    m_workspace.change(tr("ending the lesson"), [&](Setup& setup) { setup = own.setup; });
    m_workspace.select([&](Selection& selection) { selection = own.selection; });
    showClasses(own.classes);
    m_sources.restoreGallery(own.gallery);
    if (!m_sources.stream())
        m_sources.restore({}, own.source, own.videoFrame, own.frame);
}

void Session::showClasses(const std::shared_ptr<const ClassSet>& classes)
{
    if (classes == m_workspace.studyResults().classes)
        return;
    m_workspace.record([&](StudyResults& studyResults) {
        studyResults.classes = classes;
        studyResults.assessment = nullptr;
    });
}

void Session::keepForNextTime(Document document)
{
    document.fromCamera = true; // So that a picture that is in no file is left out.
    if (const Model* model = document.setup.learning.model.get(); model && !QFileInfo::exists(toQt(model->path)))
        document.setup.learning.model = nullptr;
    const bool isAsAtStart = document.setup == Setup{.learning = {bundledImages()}} && !document.classes &&
                             document.gallery == toQt(samplePaths()) && document.gallery.contains(document.source);
    if (isAsAtStart)
        return; // What was kept before is worth more.
    try {
        makeFolder(toStd(QFileInfo(lastSessionPath()).path()));
        writeWorkspace(lastSessionPath(), {document, m_docks.layout()}, false);
    } catch (const Error&) {
        // The next start then has nothing to offer.
    }
}

bool Session::canResume()
{
    return QFileInfo::exists(lastSessionPath());
}

void Session::resume()
{
    open(lastSessionPath());
}

void Session::restore(const Document& document)
{
    m_path.clear(); // What follows is no longer that workspace, and must not be saved over it unasked.
    m_aside.reset();
    m_borrowed = {};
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
            if (stored.missing.isEmpty() && path != lastSessionPath()) // Saving over it would forget the missing files.
                m_path = path;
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
