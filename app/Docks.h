#pragma once

#include "app/engine/Studies.h"

#include <QJsonObject>
#include <QMainWindow>

namespace hmax {

class FigurePanel;

/// The panels of the window, and how they are arranged.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources, Studies& studies);
    ~Docks() override;

    const QList<FigurePanel*>& panels() const { return m_panels; }
    FigurePanel& panel(const QString& view) const;

    /// The usual layout: the views of the whole model in tabs, above the filters, quantization and hardware.
    void arrange();
    /// Brings a panel or a side dock into sight.
    void reveal(const QString& name);
    void toggleFilling(FigurePanel& chosen);
    void setMagnification(double factor);

    QJsonObject layout() const;
    void restore(const QJsonObject& layout);

private:
    void followComparing();
    void followInspecting();
    void stopFilling();

    QMainWindow& m_window;
    Workspace& m_workspace;
    QList<QDockWidget*> m_side;
    QList<FigurePanel*> m_panels;
    QByteArray m_usualLayout; ///< Kept while one panel fills the window.
    FigurePanel* m_filling = nullptr;
    double m_magnification = 1;
    std::optional<Settings> m_pinned;
    bool m_inspecting = false;
};

} // namespace hmax
