#pragma once

#include <QTimer>
#include <QToolBar>

class QLabel;

namespace hmax {

/// A strip for one message, which never blocks the window. Messages are plain text.
class Banner : public QToolBar {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Stays until it is dismissed or cleared.
    void showProblem(const QString& message);

    /// Goes away by itself.
    void showNote(const QString& message);

    /// Stands whenever there is no other message.
    void setStandingWarning(const QString& message);

    void dismiss();
    QString message() const;

private:
    void display(const QString& message, const QColor& tint);

    QLabel* m_label;
    QString m_standing;
    QTimer m_expiry;
};

} // namespace hmax
