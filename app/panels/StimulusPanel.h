#pragma once

#include "app/panels/Dock.h"
#include "app/sources/Sources.h"

class QFormLayout;

namespace hmax {

struct Parameter;

/// Sliders for the stimulus rows of the parameter table, and the sketch pad.
class StimulusPanel : public Dock {
    Q_OBJECT

public:
    StimulusPanel(Workspace& workspace, Sources& sources, QWidget* parent = nullptr);

private:
    void addRow(const Parameter& row);
    QWidget* makeSlider(const Parameter& row);

    Workspace& m_workspace;
    QFormLayout* m_form;
};

} // namespace hmax
