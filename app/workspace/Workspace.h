#pragma once

#include "app/workspace/Selection.h"
#include "app/workspace/Setup.h"
#include "app/workspace/StudyResults.h"
#include "core/network/Pipeline.h"
#include "core/network/Presets.h"

#include <QObject>
#include <QUndoStack>

namespace hmax {

/// A tick of a slider or a camera lets running work finish, or a slow pipeline would show nothing.
/// A decision makes it pointless.
enum class Change { Tick, Decision };

/// The one editable state of the window.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    const Setup& setup() const { return m_setup; }
    const Settings& settings() const { return m_setup.settings; }
    const Selection& selection() const { return m_selection; }
    const Frame& frame() const { return m_frame; }
    const StudyResults& studyResults() const { return m_studyResults; }
    QUndoStack& history() { return m_history; }

    /// Applies `edit` as one undo step, or emits refused() if it throws or leaves settings that do not go together.
    /// Ticks with the same description merge, until endGesture().
    void change(const QString& description, const std::function<void(Setup&)>& edit, Change kind = Change::Decision);
    void endGesture() { ++m_gesture; }

    void assign(const QString& key, const QString& value);
    void usePreset(const Preset& preset);

    /// While it is held, Compare shows A in place of B.
    void flick(bool held);

    void select(const std::function<void(Selection&)>& edit);
    void setFrame(Frame frame, Change kind);
    /// Findings are not undone.
    void record(const std::function<void(StudyResults&)>& edit);
    /// Shows the source itself again, in place of a drawn stimulus.
    void showSource();

signals:
    void setupChanged();
    void selectionChanged();
    void studyResultsChanged();
    void changed(hmax::Change kind); ///< Anything at all.
    void refused(const QString& reason);

private:
    class Step;

    Setup m_setup;
    Selection m_selection;
    Frame m_frame;
    StudyResults m_studyResults;
    QUndoStack m_history;
    int m_gesture = 0;
};

} // namespace hmax
