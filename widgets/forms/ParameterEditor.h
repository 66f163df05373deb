#pragma once

#include "core/network/Parameter.h"

#include <QWidget>

namespace hmax {

/// The control for one row of the parameter table. It proposes values as text, and shows what it is told to.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    explicit ParameterEditor(const Parameter& row, QWidget* parent = nullptr);

    const Parameter& row() const { return m_row; }
    void display(const Settings& settings);

signals:
    void proposed(const QString& value);

private:
    QWidget* makeControl();

    const Parameter& m_row;
    std::function<void(const QString&)> m_display;
};

} // namespace hmax
