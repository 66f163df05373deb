#pragma once

#include <QTimer>
#include <QToolBar>

class QLabel;
class QPushButton;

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

    /// With a button that does `work`. It stays until it is dismissed or cleared.
    void offer(const QString& message, const QString& button, std::function<void()> work);
    /// Stands whenever there is no other message.
    void setStandingWarning(const QString& message);

    void dismiss();
    QString message() const;

private:
    void display(const QString& message, const QColor& tint);

    QLabel* m_label;
    QPushButton* m_button;
    QAction* m_offer;
    std::function<void()> m_work;
    QString m_standing;
    QTimer m_expiry;
};

} // namespace hmax
