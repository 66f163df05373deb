#pragma once

#include "app/panels/FigurePanel.h"

#include <QComboBox>

namespace hmax {

template <class Choice>
QComboBox* FigurePanel::addChoice(const QString& name, const QString& explanation, const QStringList& titles,
                                  Choice Selection::*choice)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(explanation);
    box->setToolTip(explanation);
    box->addItems(titles);
    addControl(box);
    keepShowing([this, choice, box] { box->setCurrentIndex(int(m_workspace.selection().*choice)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, choice](int index) {
        m_workspace.select([&](Selection& selection) { selection.*choice = Choice(index); });
    });
    return box;
}

} // namespace hmax
