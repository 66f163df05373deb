#pragma once

#include "app/engine/Studies.h"
#include "app/panels/Dock.h"

class QComboBox;
class QSlider;

namespace hmax {

class FigureView;

/// Shows one view of the engine's scene, under the controls that belong to it.
class FigurePanel : public Dock {
    Q_OBJECT

public:
    FigurePanel(const View& view, Workspace& workspace, Engine& engine, Studies& studies, QWidget* parent = nullptr);

    FigureView& canvas() const { return *m_canvas; }
    const View& view() const { return m_view; }
    bool isInSight() const { return m_inSight; }
    void showFilling(bool filling);
    /// Of the layer, of spikes or of the timeline. Other panels have nothing to play.
    bool isPlaying() const;
    void setPlaying(bool playing);

signals:
    void fillRequested();
    void exportRequested();
    void mapRequested();
    void imageRequested(const QString& path);

private:
    // In FigureControls.cpp and ControlsFor*.cpp.
    void addControls();
    void addLayerControls();
    void addInspectorControls();
    /// Unless a pause holds the picture, it goes back to showing the whole result.
    void addPlayButton(const QString& explanation, double secondsInAll, bool pauseHolds);
    void addMatrixControls();
    void openMeasured(const QString& path);
    void addFilterControls();
    void addQuantizationControls();
    void addCompareControls();
    void addHardwareControls();
    void addSweepControls();
    void addDictionaryControls();
    void addInvarianceControls();
    void addRecognitionControls();
    void addSearchControls();
    void addDetectorControls();
    template <class Choice>
    QComboBox* addChoice(const QString& name, const QString& explanation, const QStringList& titles,
                         Choice Selection::*choice);
    QComboBox* addLayerChoice(const QString& explanation, LayerNames (*offered)(const Settings&),
                              const std::function<std::string()>& current,
                              const std::function<void(Selection&, const QString&)>& choose);
    QSlider* addSlider(const QString& name, const QString& explanation, int most);
    QSlider* addPercentSlider(const QString& name, const QString& explanation, int Selection::*percent);
    QWidget* addEditor(const char* key);
    QToolButton* addTool(const QString& name, const QString& text, const std::function<void()>& work);
    /// Runs `display` now, and after each change of the setup or the selection.
    void keepShowing(const std::function<void()>& display);

    void reportRoom();
    void step(int across, int down);
    void pick(const Target& target, std::optional<QPointF> shares);
    void cutPrototype(const QRectF& box);
    void markTarget(const QRectF& box);

    const View& m_view;
    Workspace& m_workspace;
    Engine& m_engine;
    Studies& m_studies;
    FigureView* m_canvas;
    QToolButton* m_fill = nullptr;
    QToolButton* m_play = nullptr;
    bool m_inSight = false;
};

} // namespace hmax
