#pragma once

#include <QList>
#include <QString>

namespace hmax {

struct Language {
    QString code;
    QString name;
};

/// English first. Names are in their own language.
QList<Language> languages();

/// For all text made from now on. An empty code follows the system.
void useLanguage(const QString& code);

} // namespace hmax
