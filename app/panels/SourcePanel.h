#pragma once

#include "app/panels/Dock.h"
#include "app/sources/Sources.h"
#include "app/sources/Thumbnails.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListView;
class QSlider;

namespace hmax {

/// The gallery, and the controls of a video or a camera.
class SourcePanel : public Dock {
    Q_OBJECT

public:
    SourcePanel(Workspace& workspace, Sources& sources, QWidget* parent = nullptr);

private:
    QWidget* makeTransport();
    void step(int frames);
    void display();

    Sources& m_sources;
    Thumbnails m_thumbnails;
    QListView* m_list;
    QToolButton* m_back;
    QToolButton* m_play;
    QToolButton* m_forward;
    QToolButton* m_reconnect;
    QSlider* m_position;
    QLabel* m_counter;
    QCheckBox* m_loop;
    QComboBox* m_speed;
    QWidget* m_transport;
};

} // namespace hmax
