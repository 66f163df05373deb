#include "app/panels/SourcePanel.h"

#include "app/panels/CropDialog.h"
#include "app/panels/Look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QSlider>
#include <QToolButton>

namespace hmax {

SourcePanel::SourcePanel(Workspace& workspace, Sources& sources, QWidget* parent)
    : Dock("source", tr("Source"), parent), m_sources(sources), m_list(new QListView),
      m_back(addButton("back", {}, tr("One frame back"))), m_play(addButton("play", {}, {})),
      m_forward(addButton("forward", {}, tr("One frame on"))),
      m_reconnect(addButton("reconnect", tr("Reconnect"), tr("Try the source again"))),
      m_position(new QSlider(Qt::Horizontal)), m_counter(new QLabel), m_loop(new QCheckBox(tr("Loop"))),
      m_speed(new QComboBox), m_transport(makeTransport())
{
    auto* crop = new QToolButton;
    crop->setObjectName("crop");
    crop->setText(tr("Crop…"));
    crop->setToolTip(tr("Keep only a part of the source"));
    crop->setAutoRaise(true);
    addControl(crop);
    connect(crop, &QToolButton::clicked, this, [this, &workspace] { (new CropDialog(workspace, window()))->open(); });
    m_thumbnails.setPaths(sources.gallery());
    m_list->setModel(&m_thumbnails);
    m_list->setAccessibleName(tr("Gallery"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({Thumbnails::side, Thumbnails::side});
    m_list->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_transport);
    layout->addWidget(m_list);
    setWidget(layout->parentWidget());

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && m_sources.gallery()[chosen.first().top()] != m_sources.currentPath())
                    m_sources.openImage(m_sources.gallery()[chosen.first().top()]);
            });
    connect(&sources, &Sources::galleryChanged, this, [this] { m_thumbnails.setPaths(m_sources.gallery()); });
    connect(&sources, &Sources::sourceChanged, this, &SourcePanel::display);
    display();
}

QWidget* SourcePanel::makeTransport()
{
    m_back->setIcon(symbolIcon(Symbol::Back));
    m_forward->setIcon(symbolIcon(Symbol::Forward));
    m_position->setObjectName("position");
    m_position->setAccessibleName(tr("Position in the video"));
    connect(m_back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_play, &QToolButton::clicked, &m_sources, &Sources::togglePlaying);
    connect(m_reconnect, &QToolButton::clicked, &m_sources, &Sources::reconnect);
    connect(m_position, &QSlider::valueChanged, this, [this](int frame) { m_sources.stream()->seek(frame); });
    m_loop->setObjectName("loop");
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        m_speed->addItem(tr("Speed × %1").arg(speed), speed);
    connect(m_loop, &QCheckBox::clicked, this, [this](bool loops) { m_sources.stream()->setLooping(loops); });
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_sources.stream()->setSpeed(m_speed->currentData().toDouble()); });

    auto* layout = new QGridLayout(new QWidget);
    layout->setContentsMargins(7, 0, 7, 2);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_position, 0, 0);
    layout->addWidget(m_counter, 0, 1);
    layout->addWidget(m_speed, 1, 0);
    layout->addWidget(m_loop, 1, 1);
    return layout->parentWidget();
}

void SourcePanel::step(int frames)
{
    Stream& stream = *m_sources.stream();
    stream.setPlaying(false);
    stream.seek(stream.status().position + frames);
}

void SourcePanel::display()
{
    const Stream::Status status = m_sources.stream() ? m_sources.stream()->status() : Stream::Status();
    const bool running = m_sources.stream() && status.failure.isEmpty();
    for (QWidget* videoOnly : std::initializer_list<QWidget*>{m_back, m_forward, m_transport})
        videoOnly->setVisible(running && status.isVideo);
    m_play->setVisible(running);
    m_reconnect->setVisible(!status.failure.isEmpty() || status.silent);
    const QString action = !status.playing  ? (status.isVideo ? tr("Play") : tr("Resume"))
                           : status.isVideo ? tr("Pause")
                                            : tr("Freeze");
    if (m_play->text() != action) {
        m_play->setText(action);
        m_play->setAccessibleName(action);
        m_play->setToolTip(action);
        m_play->setIcon(symbolIcon(status.playing ? Symbol::Pause : Symbol::Play));
    }
    if (status.isVideo && !m_position->isSliderDown()) {
        const QSignalBlocker quiet(m_position);
        m_position->setRange(0, std::max(status.frameCount - 1, status.position));
        m_position->setValue(status.position);
    }
    m_loop->setChecked(status.loops);
    m_speed->setCurrentIndex(m_speed->findData(status.speed));
    m_counter->setText(QString("%1 / %2").arg(status.position + 1).arg(m_position->maximum() + 1));
    m_counter->setMinimumWidth(
        m_counter->fontMetrics().horizontalAdvance(QString("%1 / %1 ").arg(m_position->maximum() + 1)));

    if (const qsizetype row =
            m_sources.currentPath().isEmpty() ? -1 : m_sources.gallery().indexOf(m_sources.currentPath());
        row >= 0)
        m_list->setCurrentIndex(m_thumbnails.index(int(row)));
    else
        m_list->clearSelection();
}

} // namespace hmax
