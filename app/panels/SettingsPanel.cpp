#include "app/panels/SettingsPanel.h"

#include "core/network/Presets.h"
#include "widgets/forms/SettingsForm.h"

#include <QToolButton>

namespace hmax {

SettingsPanel::SettingsPanel(Workspace& workspace, QWidget* parent) : Dock("settings", tr("Settings"), parent)
{
    auto* form = new SettingsForm;
    setWidget(form);
    QToolButton* all = addButton("all", tr("All"), tr("Show every setting"));
    all->setCheckable(true);
    connect(all, &QToolButton::toggled, form, &SettingsForm::showAll);
    connect(addButton("reset", tr("Reset"), tr("Go back to the preset")), &QToolButton::clicked, this,
            [&workspace] { workspace.usePreset(nearestPreset(workspace.settings())); });

    const auto display = [&workspace, form] {
        form->display(workspace.settings(),
                      workspace.setup().pinned.value_or(nearestPreset(workspace.settings()).settings));
    };
    display();
    connect(&workspace, &Workspace::setupChanged, this, display);
    connect(form, &SettingsForm::proposed, &workspace, &Workspace::assign);
}

} // namespace hmax
