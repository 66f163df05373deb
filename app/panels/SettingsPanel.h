#pragma once

#include "app/panels/Dock.h"
#include "app/workspace/Workspace.h"

namespace hmax {

/// The generated form, bound to the workspace.
class SettingsPanel : public Dock {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace hmax
