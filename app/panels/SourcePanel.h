#pragma once

#include "app/panels/Dock.h"
#include "app/sources/Sources.h"
#include "app/sources/Thumbnails.h"

class QLabel;
class QListView;
class QSlider;

namespace hmax {

/// The gallery, and the controls of a video or a camera.
class SourcePanel : public Dock {
    Q_OBJECT

public:
    explicit SourcePanel(Sources& sources, QWidget* parent = nullptr);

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
    QWidget* m_transport;
};

} // namespace hmax
