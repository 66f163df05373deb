#include "app/workspace/Workspace.h"

#include "core/io/Bundled.h"
#include "core/network/Parameter.h"
#include "core/network/Validation.h"
#include "widgets/Translation.h"

namespace hmax {

class Workspace::Step : public QUndoCommand {
public:
    Step(Workspace& workspace, const QString& description, Setup after, Change kind)
        : QUndoCommand(description), m_workspace(workspace), m_before(workspace.m_setup), m_after(std::move(after)),
          m_kind(kind), m_gesture(workspace.m_gesture)
    {
    }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return m_kind == Change::Tick ? m_gesture : -1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_after = static_cast<const Step*>(next)->m_after;
        return true;
    }

private:
    void apply(const Setup& setup)
    {
        m_workspace.m_setup = setup;
        emit m_workspace.setupChanged();
        emit m_workspace.changed(m_kind);
    }

    Workspace& m_workspace;
    Setup m_before;
    Setup m_after;
    Change m_kind;
    int m_gesture;
};

Workspace::Workspace(QObject* parent) : QObject(parent), m_setup{{}, {}, {bundledImages()}}
{
    m_history.setUndoLimit(500);
}

void Workspace::change(const QString& description, const std::function<void(Setup&)>& edit, Change kind)
{
    Setup next = m_setup;
    try {
        edit(next);
        if (next.pinned)
            next.pinned->stimulus = next.settings.stimulus; // A and B see the same thing.

        validate(next.settings);
        if (next.learning.model)
            checkFit(*next.learning.model, next.settings);
    } catch (const Error& refusal) {
        emit refused(describe(refusal));
        emit setupChanged(); // Controls go back to what holds.
        return;
    }
    if (next != m_setup)
        m_history.push(new Step(*this, description, std::move(next), kind));
}

void Workspace::assign(const QString& key, const QString& value)
{
    change(tr("a setting"), [&](Setup& setup) {
        parameter(setup.settings, toStd(key)).set(setup.settings, toStd(value));
        // Training again would replace a dictionary that training made, and so follow the setting.
        if (const Model* model = setup.learning.model.get(); model && !model->cutFromExamples && key != "seed")
            checkChangeable(*model, settings(), setup.settings);
    });
}

void Workspace::usePreset(const Preset& preset)
{
    change(tr("preset %1").arg(QString::fromUtf8(preset.name)), [&](Setup& setup) {
        const StimulusSettings stimulus = setup.settings.stimulus;
        setup.settings = preset.settings;
        setup.settings.stimulus = stimulus;
    });
}

void Workspace::flick(bool held)
{
    select([&](Selection& selection) {
        selection.flicked = held;
        selection.compareMode = held ? CompareMode::Flick : selection.compareMode;
    });
}

void Workspace::select(const std::function<void(Selection&)>& edit)
{
    const Selection before = m_selection;
    edit(m_selection);
    if (m_selection == before)
        return;
    emit selectionChanged();
    emit changed(Change::Tick);
}

void Workspace::setFrame(Frame frame, Change kind)
{
    m_frame = std::move(frame);
    emit changed(kind);
}

void Workspace::record(const std::function<void(StudyResults&)>& edit)
{
    edit(m_studyResults);
    emit studyResultsChanged();
    emit changed(Change::Tick);
}

void Workspace::showSource()
{
    if (settings().stimulus.isDrawn())
        assign("stimulus.kind", "source");
}

} // namespace hmax
