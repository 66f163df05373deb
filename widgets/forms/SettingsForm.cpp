#include "widgets/forms/SettingsForm.h"

#include "core/layers/LayerKind.h"
#include "core/network/Topology.h"
#include "widgets/Translation.h"
#include "widgets/forms/ParameterEditor.h"

#include <QFormLayout>
#include <QLabel>

namespace hmax {
namespace {

QString groupTitle(const Parameter& row)
{
    if (row.layerKind)
        return tr("%1 · %2").arg(layerLabel(row.layer), translated(row.layerKind->title));
    if (row.key.starts_with("datapath."))
        return tr("Datapath");
    if (row.phase == Phase::Hardware)
        return tr("Hardware");
    if (row.phase == Phase::Similarity)
        return tr("Similarity");
    return row.phase == Phase::Classifier ? tr("Recognition") : tr("Input");
}

} // namespace

SettingsForm::SettingsForm(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addRows();
}

void SettingsForm::addRows()
{
    if (QWidget* earlier = takeWidget())
        earlier->deleteLater(); // One of its controls may be reporting a change.
    m_editors.clear();
    m_groups.clear();
    m_layout = new QFormLayout(new QWidget);
    m_layout->setContentsMargins(8, 0, 8, 6);
    m_layout->setVerticalSpacing(3);
    QString group;
    for (const Parameter& row : parameters(m_settings)) {
        if (row.phase == Phase::Stimulus)
            continue; // It has sliders of its own.
        if (group != groupTitle(row)) {
            group = groupTitle(row);
            auto* heading = new QLabel("<b>" + group.toHtmlEscaped() + "</b>");
            heading->setContentsMargins(0, 5, 0, 0);
            m_layout->addRow(heading);
            m_groups.emplace_back(heading, m_editors.size());
        }
        auto* editor = m_editors.emplace_back(new ParameterEditor(row));
        m_layout->addRow(translated(row.label), editor);
        m_layout->labelForField(editor)->setToolTip(editor->toolTip());
        connect(editor, &ParameterEditor::proposed, this,
                [this, &row](const QString& value) { emit proposed(QString::fromUtf8(row.key), value); });
    }
    setWidget(m_layout->parentWidget());
}

void SettingsForm::display(const Settings& settings, const Settings& baseline)
{
    const bool otherLayers = !sameLayers(m_settings, settings);
    m_settings = settings;
    m_baseline = baseline;
    if (otherLayers)
        addRows();
    refresh();
}

void SettingsForm::showAll(bool all)
{
    m_all = all;
    refresh();
}

void SettingsForm::scrollTo(const QString& key)
{
    ensureVisible(0, 0);
    for (ParameterEditor* editor : m_editors) {
        if (QString::fromUtf8(editor->row().key) == key)
            ensureWidgetVisible(editor);
    }
}

void SettingsForm::refresh()
{
    for (ParameterEditor* editor : m_editors) {
        const Parameter& row = editor->row();
        const bool changed = row.existsIn(m_baseline) && row.get(m_settings) != row.get(m_baseline);
        editor->display(m_settings);
        m_layout->labelForField(editor)->setForegroundRole(changed ? QPalette::Link : QPalette::WindowText);
        const bool shown = row.applies(m_settings) && (m_all || row.common || changed);
        if (m_layout->isRowVisible(editor) != shown)
            m_layout->setRowVisible(editor, shown);
    }
    for (size_t i = 0; i < m_groups.size(); ++i) {
        const auto [heading, first] = m_groups[i];
        const auto rows = std::span(m_editors).subspan(
            first, (i + 1 < m_groups.size() ? m_groups[i + 1].second : m_editors.size()) - first);
        m_layout->setRowVisible(heading, std::ranges::any_of(rows, [this](ParameterEditor* editor) {
                                    return m_layout->isRowVisible(editor);
                                }));
    }
}

} // namespace hmax
