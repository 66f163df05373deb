#pragma once

#include "app/Docks.h"
#include "app/io/Recipe.h"

namespace hmax {

/// Saves and opens all that the window shows: as a workspace, or from the recipe of a figure.
class Session : public QObject {
    Q_OBJECT

public:
    Session(QMainWindow& window, Workspace& workspace, Sources& sources, Docks& docks);

    /// What the window shows.
    Document document() const;
    /// The user's own work, which is the same unless a lesson has set it aside.
    Document ownDocument() const;
    void restore(const Document& document);
    /// The files that no export may overwrite.
    InputFiles inputs() const;

    /// For as long as a lesson runs. Saving still saves the user's own work.
    void setAside();
    /// Shows a lesson's step. A live source stays, and so do the user's images and classes if the step has none.
    /// `files` is kept for as long as the window may still read them.
    void borrow(const Document& document, const QString& title, const std::shared_ptr<void>& files);
    void takeBack();

    /// Keeps all that is in files, but no camera frame and no unsaved model.
    void keepForNextTime(Document document);
    static bool canResume();
    void resume();

    void open(const QString& path);
    /// Asks for a name if there is none yet or `askForName`, and whether to store camera frames. Says whether it was
    /// saved.
    bool save(bool askForName);
    /// Offers to save taught frames or a model that are in no file. False if the user would rather stay.
    bool mayDiscard();
    void markSaved(const std::shared_ptr<const Model>& model) { m_savedModel = model; }

    static QStringList recentFiles();
    static void remember(const QString& path);

signals:
    void restored();
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void showClasses(const std::shared_ptr<const ClassSet>& classes);
    bool hasUnsavedWork() const;

    QMainWindow& m_window;
    Workspace& m_workspace;
    Sources& m_sources;
    Docks& m_docks;
    QString m_path; ///< Of the workspace that is shown, if it is one.
    std::optional<Document> m_aside;
    Document m_borrowed;
    std::set<std::shared_ptr<void>> m_borrowedFiles; ///< And models. Undo can bring them back.
    std::shared_ptr<const Model> m_savedModel;
    std::shared_ptr<const ClassSet> m_savedClasses;
};

} // namespace hmax
