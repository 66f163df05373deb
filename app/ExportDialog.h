#pragma once

#include "app/Session.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace hmax {

/// Composes a figure of one or more panels, shows it as it will print, and writes or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const QString& view, const Viewport& viewport, Engine& engine, const Session& session,
                 QWidget* parent);

signals:
    void noted(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeViewList(const QString& chosen);
    void recallChoices();
    void rememberChoices() const;
    QWidget* makeOptions(const QString& view);
    FigureSpec spec() const;
    void refresh();
    void preview();
    void save(bool numbers);
    void copy();
    /// Shows any failure in the dialog, and otherwise closes it.
    void finishWith(const std::function<QString()>& work);

    QString m_view;
    Viewport m_viewport;
    Engine& m_engine;
    const Session& m_session;
    QList<QCheckBox*> m_views;
    QDoubleSpinBox* m_width;
    QSpinBox* m_dpi;
    QDoubleSpinBox* m_font;
    QComboBox* m_theme;
    QCheckBox* m_marks;
    QCheckBox* m_caption;
    QLabel* m_preview;
    QLabel* m_message;
    QTimer m_pause;
};

} // namespace hmax
