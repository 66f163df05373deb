#pragma once

#include "core/network/Parameter.h"

#include <QScrollArea>

class QFormLayout;

namespace hmax {

class ParameterEditor;

/// One control for each row of the parameter table, grouped by layer. Rows without effect are hidden.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// Settings that differ from `baseline` are marked, and stay in sight.
    void display(const Settings& settings, const Settings& baseline);
    void showAll(bool all);
    /// To the top, if there is no such key.
    void scrollTo(const QString& key);

signals:
    void proposed(const QString& key, const QString& value);

private:
    void addRows();
    void refresh();

    QFormLayout* m_layout = nullptr;
    std::vector<ParameterEditor*> m_editors;
    std::vector<std::pair<QWidget*, size_t>> m_groups; ///< Each heading, and its first editor.

    Settings m_settings;
    Settings m_baseline;
    bool m_all = false;
};

} // namespace hmax
